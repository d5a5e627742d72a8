package io.github.openshell4j.it.consumer;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.it.harness.Cli;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Page;
import io.github.openshell4j.it.harness.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The tutorial's project, from the tutorial's own snippets. The other consumer builds vary it. */
final class Shop {
    static final Page TUTORIAL = Page.of("docs/tutorial.md");
    static final String POM = "pom.xml";
    static final String CONFIG = "openshell-annotate.toml";
    static final String POLICY = "openshell/policy.yaml";
    static final String MAXIMUM = "openshell/maximum.yaml";
    static final String BILLING = "src/main/java/shop/Billing.java";
    static final String RELEASES = "src/main/java/shop/Releases.java";
    static final String TEST = "src/test/java/shop/SandboxPolicyTest.java";
    static final String GENERATED = "target/classes/META-INF/openshell/policy.yaml";
    static final String UPDATE = "-Dopenshell.update=true";
    static final String PROVED = "proved that the code is within openshell/maximum.yaml";

    private Shop() {}

    /** The project before its policy is committed. */
    static ConsumerProject in(Path root) {
        return new ConsumerProject(root)
                .write(POM, TUTORIAL.snippet("xml", "<project"))
                .write(CONFIG, TUTORIAL.snippet("toml", "[languages]"))
                .write(BILLING, TUTORIAL.snippet("java", "class Billing"))
                .write(TEST, TUTORIAL.snippet("java", "class SandboxPolicyTest"))
                .write(MAXIMUM, TUTORIAL.snippet("yaml", "network_policies"));
    }

    /** The project with an annotation in one file and a comment in another, and its policy. */
    static ConsumerProject committedIn(Path root) {
        return commit(in(root).write(RELEASES, TUTORIAL.snippet("java", "class Releases")));
    }

    /** Commits what the command generates. It reads no build output, so it stands for a clean build. */
    static ConsumerProject commit(ConsumerProject project) {
        Cli.run(project.root(), "generate", "-o", POLICY).assertSucceeded();
        return project;
    }

    /** Adds to the compiler plugin's configuration. */
    static ConsumerProject compilingWith(ConsumerProject project, String configuration) {
        return project.edit(POM, "<annotationProcessorPaths>", configuration + "<annotationProcessorPaths>");
    }

    /** Replaces the first match of a pattern that may span lines. */
    static ConsumerProject replaceInPom(ConsumerProject project, String pattern, String replacement) {
        return project.edit(
                POM,
                Pattern.compile(pattern, Pattern.DOTALL)
                        .matcher(project.read(POM))
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(),
                replacement);
    }

    static List<String> hosts(ConsumerProject project, String policy) {
        return PolicyReader.read(project.path(policy), policy).policy().rules().values().stream()
                .flatMap(rule -> rule.endpoints().stream())
                .map(Endpoint::host)
                .toList();
    }

    /** Asserts that a build passed, and that the proof really ran in it. */
    static Result assertVerified(Result build) {
        assertThat(build.assertSucceeded().output()).contains(PROVED);
        return build;
    }
}
