package io.github.openshell4j.core.lexer;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Location;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinesTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "a", "a\n", "a\r\nb\r\n", "a\rb\n\nc", "\r\r\n\n"})
    void splitsAsTheJdkDoes(String text) {
        List<String> expected = text.lines().toList();
        for (int line = 1; line <= expected.size(); line++) {
            assertThat(new Lines(text).text(line)).contains(expected.get(line - 1));
        }
        assertThat(new Lines(text).text(expected.size() + 1)).isEmpty();
    }

    @Test
    void locatesOffsetsInAnyOrder() {
        Lines lines = new Lines("ab\r\ncd\ne");

        assertThat(lines.locate("f", 4)).isEqualTo(new Location("f", 2, 1));
        assertThat(lines.locate("f", 8)).isEqualTo(new Location("f", 3, 2));
        assertThat(lines.locate("f", 3)).isEqualTo(new Location("f", 1, 4));
    }
}
