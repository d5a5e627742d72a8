package io.github.openshell4j.it.consumer;

import static io.github.openshell4j.it.consumer.Shop.CONFIG;
import static io.github.openshell4j.it.consumer.Shop.MAXIMUM;
import static io.github.openshell4j.it.consumer.Shop.POLICY;
import static io.github.openshell4j.it.consumer.Shop.POM;
import static io.github.openshell4j.it.consumer.Shop.TUTORIAL;
import static io.github.openshell4j.it.consumer.Shop.UPDATE;
import static io.github.openshell4j.it.consumer.Shop.assertVerified;
import static io.github.openshell4j.it.consumer.Shop.hosts;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.library.Library;
import io.github.openshell4j.core.library.LibraryFinder;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Page;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Tag("slow")
@Execution(ExecutionMode.CONCURRENT)
class ModulesIT {
    static final Page PAGE = Page.of("docs/modules.md");
    static final String CLIENT = "src/main/java/search/SearchClient.java";

    @Test
    void anApplicationTakesInTheLibrariesThatItNames(@TempDir Path folder) {
        ConsumerProject reactor = new ConsumerProject(folder).write(POM, """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>com.example</groupId><artifactId>all</artifactId><version>1.0</version>
                  <packaging>pom</packaging>
                  <modules><module>app</module><module>lib</module></modules>
                </project>
                """);
        ConsumerProject lib = library(folder.resolve("lib"))
                .write(POM, TUTORIAL.snippet("xml", "<project").replace(">shop<", ">lib<"));
        ConsumerProject app = application(folder.resolve("app"))
                .edit(
                        POM,
                        "<dependencies>",
                        "<dependencies><dependency><groupId>com.example</groupId><artifactId>lib</artifactId><version>1.0</version></dependency>")
                .edit(POM, "<plugins>", "<plugins>" + PAGE.snippet("xml", "maven-shade-plugin"));
        String config = app.read(CONFIG);

        reactor.maven("test", "-T2", UPDATE)
                .assertFailedWith("neither included nor excluded", "include = [\"search-client\"]");

        app.write(CONFIG, config + PAGE.snippet("toml", "exclude"));
        assertVerified(reactor.maven("test", "-T2", UPDATE));
        assertThat(hosts(app, POLICY)).containsExactly("api.stripe.com");

        app.write(CONFIG, config + PAGE.snippet("toml", "include"));
        assertVerified(reactor.maven("package", "-T2", UPDATE));
        assertThat(hosts(app, POLICY)).containsExactly("api.stripe.com", "search.example.com");
        assertThat(app.read(POLICY)).contains("search-client!" + CLIENT + ":5");
        assertThat(LibraryFinder.on(List.of(app.path("target/shop-1.0.jar"))))
                .extracting(Library::name)
                .containsExactly("com.example:shop", "search-client");

        lib.write("Dockerfile", "# @openshell fs read /data/models\n");
        reactor.maven("package").assertFailedWith("lib is stale", "mvn clean test");

        upgrade(lib.delete("Dockerfile"));
        reactor.maven("test", "-pl", "app", "-am")
                .assertFailedWith("+ api.github.com:443", "search-client!" + CLIENT + ":7");
    }

    static ConsumerProject library(Path root) {
        return new ConsumerProject(root)
                .write(CONFIG, PAGE.snippet("toml", "name ="))
                .write(CLIENT, PAGE.snippet("java", "class SearchClient"));
    }

    static ConsumerProject application(Path root) {
        return Shop.in(root)
                .edit(MAXIMUM, "    binaries:", "      - {host: search.example.com, port: 443}\n    binaries:");
    }

    /** Changes only a comment, so that the library's classes stay the same. */
    static void upgrade(ConsumerProject library) {
        library.write(
                CLIENT,
                library.read(CLIENT) + "// @openshell egress api.github.com:443 access=read-only reason=updates\n");
    }
}
