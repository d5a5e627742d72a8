package io.github.openshell4j.it.consumer;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.it.harness.Cli;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Page;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs what the README shows. */
class ReadmeIT {
    private static final Page README = Page.of("README.md");
    private static final String COMMAND = "cli/target/openshell4j ";

    @Test
    void itsSnippetsMakeAProjectThatYieldsItsPolicy(@TempDir Path folder) {
        String[] pom = README.snippet("xml", "<dependency>").split("<!--.*-->", -1);
        ConsumerProject project = Shop.in(folder)
                .delete(Shop.BILLING)
                .delete(Shop.TEST)
                .write(Shop.CONFIG, README.snippet("toml", "[languages]"))
                .write("src/main/java/Billing.java", README.snippet("java", "class Billing"))
                .write("src/test/java/SandboxPolicyTest.java", README.snippet("java", "class SandboxPolicyTest"));
        Shop.replaceInPom(project, "<dependency>.*junit-extension.*?</dependency>", pom[1]);
        Shop.replaceInPom(project, "<path>.*</path>", pom[2]);

        Shop.assertVerified(project.maven("test", Shop.UPDATE));

        assertThat(project.read(Shop.POLICY)).contains(README.snippet("yaml", "api_stripe_com"));
    }

    @Test
    void itsFailuresAreThoseThatTheTutorialProduces() {
        assertThat(README.snippets("text")).hasSize(2).isSubsetOf(Shop.TUTORIAL.snippets("text"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void itsCommandsSucceed() {
        Cli.onTestsJdk(Command.of(Cases.checkout(), "sh", "-ec", README.snippet("sh", COMMAND)))
                .run()
                .assertSucceeded();
    }

    @Test
    @Tag("slow")
    void itsMainJobRunsOnAFreshClone(@TempDir Path folder) {
        Command.of(folder, "git", "clone", "--quiet", Cases.checkout().toString(), ".")
                .run()
                .assertSucceeded();
        String command = README.snippet("sh", "-Pexample").split("#", -1)[0].strip();

        Shop.assertVerified(new ConsumerProject(folder)
                .maven(command.substring("mvn ".length()).split(" ", -1)));
    }
}
