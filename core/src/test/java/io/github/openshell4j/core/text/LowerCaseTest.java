package io.github.openshell4j.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;

class LowerCaseTest {
    @Test
    void everyLetterIsLoweredAsByTheJdk() {
        for (int c = 0; c <= 0xFFFF; c++) {
            String letter = Character.toString(c);
            assertThat(LowerCase.of(letter)).isEqualTo(letter.toLowerCase(Locale.ROOT));
        }
    }

    @Test
    void noLetterDependsOnItsNeighbours() {
        assertThat(LowerCase.of("ΟΔΟΣ")).isEqualTo("οδοσ");
    }
}
