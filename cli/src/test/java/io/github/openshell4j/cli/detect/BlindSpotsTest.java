package io.github.openshell4j.cli.detect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits that the manual lists. When one of these is found after all, the manual needs the news. */
class BlindSpotsTest {
    static Stream<Arguments> unseen() {
        return Stream.of(
                Arguments.of("a.go", "package a\nimport \"acme.dev/sdk\"\nfunc f() { sdk.NewClient().Chat() }\n"),
                Arguments.of("a.py", "import matplotlib.pyplot as plt\nplt.savefig('/data/plot.svg')\n"),
                Arguments.of("a.py", "from .clients import session\nsession.get(url)\n"),
                Arguments.of("a.js", "function load(client) { return client.get(url); }\n"),
                Arguments.of("a.js", "process.env[name];\n"),
                Arguments.of("a.sh", "eval \"$install\" jq\nbash -c 'rm /etc/a'\nfind /etc -exec rm {} +\n"));
    }

    @ParameterizedTest
    @MethodSource("unseen")
    void isNotSeen(String file, String code) {
        Marked.check(file, code);
    }

    @Test
    void aConstantFromAnotherFileOrADefaultIsAComputedAddress() {
        Marked.check("a.js", """
                import { BASE } from "./config.js";
                fetch(BASE); //=> net ...
                fetch(process.env.BASE ?? "https://api.acme.dev"); //=> net ...; env BASE; url api.acme.dev:443
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"X.PY", "RUN.SH", "a.Ts"})
    void theLetterCaseOfAnExtensionHidesNothing(String file) {
        assertThat(Detectors.supports(file)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Dockerfile", "a.rb", "a.kt", "a.vue", "script-without-extension"})
    void hasNoDetector(String file) {
        assertThat(Detectors.supports(file)).isFalse();
    }
}
