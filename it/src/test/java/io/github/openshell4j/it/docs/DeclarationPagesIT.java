package io.github.openshell4j.it.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.AnnotationForm;
import io.github.openshell4j.core.declaration.Verb;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.provider.Providers;
import io.github.openshell4j.core.testing.Declared;
import io.github.openshell4j.it.harness.Cli;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.it.harness.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of the pages on declarations, providers and import. */
class DeclarationPagesIT {
    private final Page declarations = Page.of("docs/declarations.md");

    @TempDir
    Path root;

    private Generation generate(String source, String settings) throws IOException {
        Files.writeString(root.resolve(Config.FILE_NAME), "[languages]\njava = \"" + Declared.JAVA + "\"\n" + settings);
        Path file = Files.writeString(root.resolve("Example.java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                Jars.of("runtime-annotations").toString(),
                                file.toString()))
                .isZero();
        return Project.at(root).open().generateWithoutLibraries();
    }

    @Test
    void theAnnotatedClassGrantsWhatItSays() throws IOException {
        Policy policy = generate(declarations.snippet("java", "class Billing"), "")
                .policy()
                .policy();

        assertThat(policy.rules()).containsOnlyKeys("api_stripe_com", "api_github_com");
        assertThat(policy.filesystemOrDefault().readWrite()).containsExactly("/data/receipts");
    }

    @Test
    void everyDirectiveIsTakenWithoutAWarning() throws IOException {
        for (String directives : declarations.snippets("text")) {
            Generation generation = generate(directives, "");

            assertThat(generation.declarations())
                    .hasSize((int) directives.lines().count());
            assertThat(generation.diagnostics()).isEmpty();
        }
    }

    @Test
    void thePageNamesEveryAnnotationAndAttribute() {
        for (AnnotationForm form : AnnotationForm.values()) {
            assertThat(declarations.text())
                    .contains("`@" + form.simpleName() + "(")
                    .contains(form.elements());
        }
        assertThat(declarations.text()).contains(Verb.EGRESS.attributes());
    }

    @Test
    void theLibrarySettingsAreRead() {
        assertThat(Config.parse(declarations.snippet("toml", "name ="), "page")
                        .libraries()
                        .name())
                .contains("com.acme:billing");
        assertThat(Config.parse(declarations.snippet("toml", "include ="), "page")
                        .libraries()
                        .include())
                .containsExactly("billing");
    }

    @Test
    void theProvidersAreFound() throws IOException {
        Page page = Page.of("docs/providers.md");
        Files.createDirectories(root.resolve("openshell/profiles"));
        Files.createDirectories(root.resolve("company/profiles"));

        Generation generation = generate(
                page.snippet("java", "@Provider"),
                page.snippet("toml", "[providers]").replace("~/", ""));

        assertThat(generation.providers().instances())
                .extracting(Providers.Instance::name)
                .containsExactly("openai", "releases");
    }

    @Test
    void importWritesWhatThePageShows() throws IOException {
        Page page = Page.of("docs/import.md");
        Files.writeString(root.resolve("policy.yaml"), page.snippet("yaml", "billing"));

        for (String command : page.snippet("sh", "import").lines().toList()) {
            Cli.run(root, command.substring("openshell4j ".length()).split(" ")).assertSucceeded();
        }

        assertThat(root.resolve("agent/src/main/java/com/acme/agent/SandboxAccess.java"))
                .content()
                .contains(page.snippet("java", "@Egress"));
    }
}
