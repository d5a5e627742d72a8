package io.github.openshell4j.it.consumer;

import static io.github.openshell4j.it.consumer.Shop.BILLING;
import static io.github.openshell4j.it.consumer.Shop.CONFIG;
import static io.github.openshell4j.it.consumer.Shop.GENERATED;
import static io.github.openshell4j.it.consumer.Shop.POLICY;
import static io.github.openshell4j.it.consumer.Shop.POM;
import static io.github.openshell4j.it.consumer.Shop.UPDATE;
import static io.github.openshell4j.it.consumer.Shop.assertVerified;
import static io.github.openshell4j.it.consumer.Shop.commit;
import static io.github.openshell4j.it.consumer.Shop.committedIn;
import static io.github.openshell4j.it.consumer.Shop.compilingWith;
import static io.github.openshell4j.it.consumer.Shop.hosts;
import static io.github.openshell4j.it.consumer.Shop.replaceInPom;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Page;
import io.github.openshell4j.it.harness.Result;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each build must give the policy that the command generated from the sources alone. */
@Tag("slow")
@Execution(ExecutionMode.CONCURRENT)
class ToolchainIT {
    private static final Page MAVEN = Page.of("docs/maven.md");
    private static final String PROCESSORS = "<annotationProcessorPaths>.*</annotationProcessorPaths>";
    private static final String PROCESSOR_DEPENDENCY = MAVEN.snippet("xml", "<scope>provided");
    private static final String LOMBOK_DEPENDENCY =
            "<dependency><groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>1.18.42</version></dependency>";
    private static final String SUREFIRE = "<version>3.6.1</version>";

    @TempDir
    Path folder;

    @Test
    void jdk25WithJunit6AndAModuleDescriptorAllowsNoWarning() {
        ConsumerProject shop = compilingWith(committedIn(folder), MAVEN.snippet("xml", "-Werror"))
                .onSecondJdk()
                .edit(POM, "5.14.5", "6.1.3")
                .edit(
                        POM,
                        SUREFIRE,
                        SUREFIRE + "<configuration>" + MAVEN.snippet("xml", "<argLine>") + "</configuration>")
                .write("src/main/java/module-info.java", "module shop { requires io.github.openshell4j.annotations; }");
        assertThat(assertVerified(shop.maven("test")).output())
                .contains("Tests run: 1, Failures: 0")
                .doesNotContainPattern("WARNING.*(z3|turnkey|openshell4j)");
    }

    @Test
    void jdk25IgnoresAProcessorOnTheClassPath() {
        ConsumerProject shop = replaceInPom(committedIn(folder), PROCESSORS, "")
                .onSecondJdk()
                .edit(POM, "<dependencies>", "<dependencies>" + PROCESSOR_DEPENDENCY);
        shop.maven("test").assertFailedWith("did not run", "<annotationProcessorPaths>");
    }

    @Test
    void parallelTestsFromAnotherDirectoryWithTheManualsAssertions() {
        ConsumerProject shop = compilingWith(Shop.in(folder.resolve("shop")), MAVEN.snippet("xml", "-Werror"))
                .edit(
                        POM,
                        SUREFIRE,
                        SUREFIRE
                                + "<configuration><workingDirectory>${project.basedir}/../elsewhere</workingDirectory></configuration>")
                .write(
                        "src/test/java/shop/AccessTest.java",
                        Page.of("docs/testing.md").snippet("java", "class AccessTest"))
                .write(
                        "src/test/java/shop/MethodTest.java",
                        "package shop; class MethodTest { @io.github.openshell4j.junit.VerifyPolicy void m() {} }");
        commit(shop.write(CONFIG, shop.read(CONFIG) + Page.of("docs/testing.md").snippet("toml", "include_workdir")));
        shop.write("openshell/released.yaml", shop.read(POLICY)).delete(POLICY);
        Result build = shop.mavenCommand(
                        folder,
                        "-f",
                        "shop/pom.xml",
                        "test",
                        UPDATE,
                        "-Djunit.jupiter.execution.parallel.enabled=true",
                        "-Djunit.jupiter.execution.parallel.mode.default=concurrent")
                .run();
        assertThat(assertVerified(build).output()).contains("Tests run: 6, Failures: 0, Errors: 0, Skipped: 0");
        assertThat(shop.read(POLICY)).isEqualTo(shop.read("openshell/released.yaml"));
    }

    @ParameterizedTest
    @CsvSource({"5.9.3, 3.0.0", "5.11.4, 3.5.2"})
    void olderJunitAndSurefireRunTheEmptyClass(String junit, String surefire) {
        ConsumerProject shop = committedIn(folder)
                .edit(POM, "5.14.5", junit)
                .edit(POM, "3.6.1", surefire)
                .edit(POLICY, "/v1/charges", "/v1/**");
        shop.maven("test", "-Dtest=Sandbox*").assertFailedWith("differs from the code", "Tests run: 1, Failures: 1");
    }

    @ParameterizedTest(name = "Lombok first: {0}")
    @ValueSource(booleans = {true, false})
    void lombokInEitherOrder(boolean lombokFirst) {
        String processors = MAVEN.snippet("xml", "lombok");
        ConsumerProject shop = replaceInPom(
                        compilingWith(Shop.in(folder), MAVEN.snippet("xml", "-Werror")),
                        PROCESSORS,
                        lombokFirst
                                ? processors.replaceFirst("(?s)(<path>.*?</path>)\\s*(<path>.*?</path>)", "$2$1")
                                : processors)
                .edit(POM, "<dependencies>", "<dependencies>" + LOMBOK_DEPENDENCY)
                .write(BILLING, """
                        package shop;
                        // @openshell egress api.stripe.com:443 allow=POST:/v1/charges reason=payments
                        @lombok.Getter class Billing { String total; String twice() { return getTotal() + getTotal(); } }
                        """);
        assertVerified(commit(shop).maven("test"));
        assertThat(hosts(shop, GENERATED)).containsExactly("api.stripe.com");
    }

    @Test
    void aTestThatMavenWouldPassOverOrAForwardedSwitchAcceptsNothing() {
        ConsumerProject shop = Shop.in(folder)
                .edit(Shop.TEST, "class SandboxPolicyTest", "class SandboxPolicy")
                .edit(POM, SUREFIRE, SUREFIRE + """
                        <configuration><systemPropertyVariables>
                          <openshell.update>${openshell.update}</openshell.update>
                        </systemPropertyVariables></configuration>""");
        shop.maven("test").assertFailedWith("would never run `@VerifyPolicy` in `shop.SandboxPolicy`");

        shop.edit(Shop.TEST, "class SandboxPolicy", "class SandboxPolicyTest");
        shop.maven("test").assertFailedWith("openshell/policy.yaml does not exist yet");
    }

    @Test
    void theEclipseCompiler() {
        ConsumerProject shop =
                replaceInPom(committedIn(folder), "<plugin>.*?</plugin>", MAVEN.snippet("xml", "<compilerId>"));
        replaceInPom(
                shop,
                "<dependencies>\\s*<dependency>\\s*<groupId>io",
                "<dependencies>" + PROCESSOR_DEPENDENCY + "<dependency><groupId>io");
        assertThat(assertVerified(shop.maven("test")).output()).contains("with eclipse");
        assertThat(shop.read(GENERATED)).isEqualTo(shop.read(POLICY));
    }

    @Test
    void latin1SourcesInAnotherLayout() {
        ConsumerProject shop = compilingWith(Shop.in(folder), MAVEN.snippet("xml", "-Aopenshell.root"))
                .edit(POM, "UTF-8", "ISO-8859-1")
                .edit(POM, "<build>", "<build><sourceDirectory>code</sourceDirectory>")
                .delete(BILLING)
                .write(
                        "code/Cafe.java",
                        "// @openshell fs write /data/café reason=\"naïve\"\r\nclass Cafe {}".getBytes(ISO_8859_1));
        assertVerified(shop.maven("test", UPDATE));
        assertThat(shop.read(POLICY)).contains("\"/data/café\"", "naïve (code/Cafe.java:1)");
    }

    @Test
    void withoutZ3DriftWorksAndAProofFailsInOneLine() {
        ConsumerProject shop = committedIn(folder)
                .edit(
                        POM,
                        SUREFIRE,
                        SUREFIRE + "<configuration><argLine>-Djava.io.tmpdir=pom.xml</argLine></configuration>")
                .write(
                        "src/test/java/shop/DriftTest.java",
                        "package shop; @io.github.openshell4j.junit.VerifyPolicy class DriftTest {}");
        Result build = shop.maven("test").assertFailedWith("Tests run: 2, Failures: 1, Errors: 0");
        assertThat(build.output()).containsPattern("cannot prove that the code is within openshell/maximum.yaml: .*Z3");
    }
}
