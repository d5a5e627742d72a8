package io.github.openshell4j.it.consumer;

import static io.github.openshell4j.it.consumer.Shop.BILLING;
import static io.github.openshell4j.it.consumer.Shop.CONFIG;
import static io.github.openshell4j.it.consumer.Shop.GENERATED;
import static io.github.openshell4j.it.consumer.Shop.MAXIMUM;
import static io.github.openshell4j.it.consumer.Shop.POLICY;
import static io.github.openshell4j.it.consumer.Shop.RELEASES;
import static io.github.openshell4j.it.consumer.Shop.UPDATE;
import static io.github.openshell4j.it.consumer.Shop.assertVerified;
import static io.github.openshell4j.it.consumer.Shop.commit;
import static io.github.openshell4j.it.consumer.Shop.committedIn;
import static io.github.openshell4j.it.consumer.Shop.compilingWith;
import static io.github.openshell4j.it.consumer.Shop.hosts;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Result;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After any edit, a build without {@code clean} equals a clean one or fails as stale. */
@Tag("slow")
@Execution(ExecutionMode.CONCURRENT)
class PartialBuildIT {
    private static final String HOSTS = "src/main/java/shop/Hosts.java";
    private static final String EXTRA = "src/main/java/shop/Extra.java";
    private static final String STRIPE = "api.stripe.com";

    @ParameterizedTest(name = "useIncrementalCompilation={0}")
    @ValueSource(booleans = {true, false})
    void editsToSources(boolean incremental, @TempDir Path folder) {
        ConsumerProject shop = compilingWith(
                        Shop.in(folder), "<useIncrementalCompilation>" + incremental + "</useIncrementalCompilation>")
                .edit(MAXIMUM, "api.github.com", "\"*.example.com\", allowed_ips: [10.0.0.0/8]")
                .write(HOSTS, "package shop; class Hosts { static final String A = \"a.example.com\"; }")
                .write("src/main/java/shop/User.java", """
                        package shop;
                        @io.github.openshell4j.annotations.Egress(host = Hosts.A, allow = "GET:/", allowedIps = "10.0.0.0/8", reason = "r")
                        class User {}
                        """)
                .write(RELEASES, "package shop;\n" + directive("b") + "class Releases {}")
                .write(EXTRA, "package shop;\n" + directive("c") + "class Extra {}")
                .write(
                        "src/test/java/shop/Helper.java",
                        "package shop;\n" + directive("test-only") + "class Helper {}");
        assertVerified(commit(shop).maven("test"));
        assertHosts(shop, "a", "b", "c");

        assertVerified(shop.edit(BILLING, "void charge() {}", "void charge() { save(); }")
                .maven("test"));
        assertHosts(shop, "a", "b", "c");

        expect(shop.edit(RELEASES, "b.example", "d.example"), "a", "c", "d");
        expect(shop.edit(RELEASES, directive("d"), ""), "a", "c");
        expect(shop.delete(EXTRA), "a");
        expect(shop.edit(HOSTS, "a.example", "e.example"), "e");
        expect(shop.write("src/main/java/shop/package-info.java", directive("f") + "package shop;"), "e", "f");
        expect(shop.write("src/main/java/shop/Typeless.java", directive("g")), "e", "f", "g");
    }

    @Test
    void editsThatMavenDoesNotCompile(@TempDir Path folder) {
        ConsumerProject shop = committedIn(folder);
        assertVerified(shop.maven("test"));

        assertVerified(shop.write(CONFIG, "# a remark\n" + shop.read(CONFIG))
                .write("Dockerfile", "FROM scratch\n")
                .maven("test"));

        shop.write(CONFIG, shop.read(CONFIG) + "[policy]\ninclude_workdir = false\n")
                .write("Dockerfile", "# @openshell fs read /data/models\n");
        shop.maven("test", UPDATE).assertFailedWith("is stale", "include_workdir", "Dockerfile:1", "mvn clean test");
        shop.maven("clean", "test")
                .assertFailedWith("differs from the code (2 changes)", "needs a new sandbox: Dockerfile:1");
    }

    @Test
    void aProcessorThatIsTurnedOffLeavesNoPassingOutput(@TempDir Path folder) {
        ConsumerProject shop =
                compilingWith(committedIn(folder), "<useIncrementalCompilation>false</useIncrementalCompilation>");
        assertVerified(shop.maven("test"));

        shop.maven("test", "-Dmaven.compiler.proc=none")
                .assertFailedWith("did not run", "`maven.compiler.proc` is `none`");
        compilingWith(shop, "<proc>none</proc>").maven("test").assertFailedWith("did not run", "pom.xml turned it off");
        shop.edit(BILLING, "void charge() {}", "void charge() { save(); }")
                .maven("test")
                .assertFailedWith("did not run", "was last compiled");
        shop.maven("clean", "test").assertFailedWith("did not run", "<annotationProcessorPaths>");
    }

    /** The edit must fail the old policy, as drift with the right output or as stale, and the advice must then work. */
    private static void expect(ConsumerProject shop, String... labels) {
        Result build = shop.maven("test").assertFailedWith("SandboxPolicyTest");
        commit(shop);
        if (build.output().contains("is stale")) {
            build.assertFailedWith("mvn clean test");
            assertVerified(shop.maven("clean", "test"));
        } else {
            build.assertFailedWith("openshell/policy.yaml differs from the code");
        }
        assertHosts(shop, labels);
        assertThat(shop.read(GENERATED)).isEqualTo(shop.read(POLICY));
    }

    private static void assertHosts(ConsumerProject shop, String... labels) {
        assertThat(hosts(shop, GENERATED))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(Stream.of(STRIPE), Stream.of(labels).map(label -> label + ".example.com"))
                                .toList());
    }

    private static String directive(String label) {
        return "// @openshell egress " + label + ".example.com:443 access=read-only allowed_ips=10.0.0.0/8 reason=r\n";
    }
}
