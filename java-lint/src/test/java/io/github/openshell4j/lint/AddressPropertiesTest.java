package io.github.openshell4j.lint;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.Detection;
import io.github.openshell4j.core.lint.Finding;
import io.github.openshell4j.core.lint.Grants;
import io.github.openshell4j.core.lint.Judge;
import io.github.openshell4j.core.lint.KnownText;
import io.github.openshell4j.core.lint.Observation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.source.Language;
import io.github.openshell4j.core.source.SourceFile;
import io.github.openshell4j.lint.sdk.Sdk;
import io.github.openshell4j.lint.sdk.Sdks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Any text may stand where an address should. */
class AddressPropertiesTest {
    private static final Collection<Sdk> ROWS =
            Sdks.load(Path.of(""), List.of()).all();
    private static final String GAP = KnownText.UNKNOWN.pattern();

    @Provide
    Arbitrary<String> junk() {
        return joined(
                "https://",
                "jdbc:mysql:",
                "mongodb+srv:",
                "/",
                "//",
                ":",
                "@",
                "[",
                "]",
                "{",
                "}",
                "?",
                ";",
                ",",
                ".",
                "*",
                "%",
                "%2F",
                "\"",
                "\\u000a",
                "\n",
                " ",
                "a.io",
                "443",
                "::1",
                "é",
                GAP);
    }

    @Provide
    Arbitrary<String> paths() {
        return joined("/a", "/b.c", "*", "[d]", "{e}", "%20", "~", "\"", "/" + GAP + "/f");
    }

    private static Arbitrary<String> joined(String... pieces) {
        return Arbitraries.of(pieces).list().ofMaxSize(9).map(list -> String.join("", list));
    }

    @Property(seed = "1", tries = 200)
    void everySuggestionIsOneValidDirective(@ForAll("junk") String address) {
        List<Activity> activities = new ArrayList<>(List.of(new Activity.FileWrite(KnownText.of(address), false)));
        ROWS.forEach(sdk -> activities.addAll(sdk.activities(KnownText.of(address), "POST", false)));

        for (Finding finding : judge("", activities)) {
            Project pasted = project(finding.directive());
            assertThat(pasted.scan().hasErrors()).isFalse();
            assertThat(pasted.scan().declarations()).hasSize(finding.directive().isEmpty() ? 0 : 1);
        }
    }

    @Property(seed = "2", tries = 200)
    void aSuggestionCoversItsCallAndNoOtherMethod(@ForAll("paths") String path) {
        Destination destination = Destination.ofUrl(KnownText.of("https://a.io/v1" + path));
        List<Activity> post = List.of(Activity.Network.to(destination, "POST"));

        String fix = judge("", post).get(0).directive();

        assertThat(judge(fix, post)).isEmpty();
        assertThat(judge(fix, List.of(Activity.Network.to(destination, "PUT")))).hasSize(1);
    }

    @Property(seed = "3", tries = 100)
    void aPasswordInAnAddressIsNeverShown(@ForAll("paths") String path) {
        for (String url :
                List.of("https://u:s3cret@a.io/", "redis://:s3cret@a.io/", "jdbc:mysql://a.io/x?password=s3cret")) {
            for (Sdk sdk : ROWS) {
                if (sdk.kind() != Sdk.Kind.PROCESS) {
                    assertThat(sdk.activities(KnownText.of(url + path), "GET", false)
                                    .toString())
                            .doesNotContain("s3cret");
                }
            }
        }
    }

    private static List<Finding> judge(String source, List<Activity> activities) {
        Project project = project(source);
        List<Observation> observations = activities.stream()
                .map(activity -> Observation.of(Location.of("A.java", 99), "java", "call", activity))
                .toList();
        return Judge.findings(
                new Detection(observations, List.of()), new Grants(project, project.generateWithoutLibraries()));
    }

    private static Project project(String source) {
        return Project.at(Path.of(""))
                .inMemoryOnly()
                .files(List.of(SourceFile.inMemory(Path.of("A.java"), "A.java", Language.JAVA, source)))
                .open();
    }
}
