package io.github.openshell4j.it.consumer;

import static io.github.openshell4j.it.consumer.Shop.BILLING;
import static io.github.openshell4j.it.consumer.Shop.CONFIG;
import static io.github.openshell4j.it.consumer.Shop.POLICY;
import static io.github.openshell4j.it.consumer.Shop.POM;
import static io.github.openshell4j.it.consumer.Shop.PROVED;
import static io.github.openshell4j.it.consumer.Shop.RELEASES;
import static io.github.openshell4j.it.consumer.Shop.assertVerified;
import static io.github.openshell4j.it.consumer.Shop.hosts;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Page;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Tag("slow")
@Execution(ExecutionMode.CONCURRENT)
class GradleIT {
    private static final Page PAGE = Page.of("docs/gradle.md");
    private static final String SCRIPT = "build.gradle.kts";

    @Test
    void theManualsScriptRerunsTheTestWheneverItMatters(@TempDir Path folder) {
        String script = PAGE.snippet("kotlin", "plugins");
        ConsumerProject build = new ConsumerProject(folder).write("settings.gradle.kts", "include(\"app\", \"lib\")");
        ConsumerProject lib = ModulesIT.library(folder.resolve("lib")).write(SCRIPT, script);
        ConsumerProject app = ModulesIT.application(folder.resolve("app"))
                .delete(POM)
                .write(SCRIPT, script + "dependencies { implementation(project(\":lib\")) }\n")
                .write(RELEASES, "package shop;\n// @openshell fs read /data/releases\nclass Releases {}");
        app.write(CONFIG, app.read(CONFIG) + ModulesIT.PAGE.snippet("toml", "include"));
        String accept = PAGE.snippet("sh", "gradle").strip();
        String[] update = accept.substring("gradle ".length()).split(" ");
        try {
            build.gradle("test").assertFailedWith("openshell/policy.yaml does not exist yet", "to accept: " + accept);
            assertVerified(build.gradle(update));
            String committed = app.read(POLICY);
            assertThat(hosts(app, POLICY)).containsExactly("api.stripe.com", "search.example.com");

            app.edit(BILLING, "void charge() {}", "void charge() { save(); }");
            assertThat(assertVerified(build.gradle("test")).output()).containsOnlyOnce(PROVED);
            assertThat(build.gradle("test").assertSucceeded().output()).contains(":app:test UP-TO-DATE");

            app.edit(POLICY, "/v1/charges", "/v1/**");
            build.gradle("test").assertFailedWith("differs from the code (1 change)");
            app.write(POLICY, committed).write("Dockerfile", "# @openshell fs read /data/models\n");
            build.gradle(":app:test", "--tests", "SandboxPolicyTest")
                    .assertFailedWith("differs from the code (1 change)", "Dockerfile:1");

            app.delete("Dockerfile").delete(RELEASES).edit(SCRIPT, "junit-bom:5.14.5", "junit-bom:6.1.3");
            ModulesIT.upgrade(lib);
            build.gradle("test").assertFailedWith("(2 changes)", "- read /data/releases", "+ api.github.com:443");
            build.env("CI", "true").gradle(update).assertFailedWith("is refused because `CI` is set");

            app.edit(SCRIPT, "annotationProcessor(", "// annotationProcessor(");
            build.gradle("test")
                    .assertFailedWith("did not run", "annotationProcessor(\"io.github", "gradle test --rerun-tasks");

            app.edit(SCRIPT, "useJUnitPlatform()", "useJUnitPlatform { includeEngines(\"junit-jupiter\") }");
            build.gradle("test").assertFailedWith("would be skipped: add `openshell4j`");
        } finally {
            build.gradle("--stop");
        }
    }
}
