package io.github.openshell4j.core.drift;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.policy.Origin;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProviderDriftTest {
    private static final String FILE = """
            {"version": 1,
             "providers": [{"instance": "gh", "profile": "github", "credentials": ["A", "B"], "sources": ["X.java:3"],
                            "profile_endpoints": ["api.github.com:443"]}],
             "unmapped": [{"env": "KEY", "sources": ["X.java:9"]}]}
            """;

    @Test
    void linesAndOrderAreNotDrift() {
        assertThat(changes(FILE.replace("X.java", "Y.java").replace("\"A\", \"B\"", "\"B\", \"A\"")))
                .isEmpty();
    }

    @Test
    void aProfileThatReachesAnotherHostIsDriftAtTheDeclaration() {
        assertThat(changes(FILE.replace("api.github.com", "old.test")))
                .singleElement()
                .satisfies(change -> {
                    assertThat(change.detail())
                            .isEqualTo(
                                    "provider gh gains profile_endpoints api.github.com:443 loses profile_endpoints old.test:443");
                    assertThat(change.origins()).containsExactly(Origin.at(Location.of("X.java", 3)));
                });
    }

    @Test
    void unmappedCredentialsAreASet() {
        assertThat(changes(FILE.replace("KEY", "OLD")))
                .extracting(change -> change.kind() + " " + change.item() + ": " + change.detail())
                .containsExactly(
                        "MISSING unmapped: credential without a profile KEY",
                        "EXTRA unmapped: credential without a profile OLD");
    }

    @Test
    void refusesAFileThatItCannotCompare() {
        assertThatThrownBy(() -> changes(FILE.replace("\"version\": 1", "\"version\": 2")))
                .hasMessageContaining("`version` must be 1");
        assertThatThrownBy(() -> changes(FILE.replace("[{\"env\"", "[{\"env\": \"KEY\"}, {\"env\"")))
                .hasMessageContaining("`unmapped[1].env` must be unique");
    }

    private static List<Change> changes(String committed) {
        return ProviderDrift.between(committed, "providers.json", FILE);
    }
}
