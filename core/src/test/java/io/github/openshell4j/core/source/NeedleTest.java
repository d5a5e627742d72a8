package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class NeedleTest {
    private static final String WORD = "openshell";

    @Property(seed = "3", tries = 2000)
    void agreesWithAPlainSearch(
            @ForAll @Chars({'a', 'b'}) @StringLength(min = 6, max = 9) String word,
            @ForAll @Chars({'a', 'b', 'B', 'á'}) @StringLength(max = 400) String text) {
        Needle needle = new Needle(word);
        byte[] bytes = (text + word).getBytes(ISO_8859_1);

        assertThat(needle.isIn(bytes, text.length()))
                .isEqualTo(text.replace('B', 'b').contains(word));
        assertThat(needle.isIn(bytes, bytes.length)).isTrue();
    }

    @Property(seed = "4", tries = 5000)
    void findsEverySpellingWhereverTheTextIsCut(
            @ForAll @Size(9) List<@IntRange(max = 11) Integer> forms,
            @ForAll @IntRange(max = 70) int before,
            @ForAll @IntRange(max = 140) int cut) {
        StringBuilder spelt = new StringBuilder(" ".repeat(before));
        for (int i = 0; i < WORD.length(); i++) {
            spelt.append(spell(WORD.charAt(i), forms.get(i)));
        }
        Needle needle = new Needle(WORD);
        int end = Math.min(cut, spelt.length());

        assertThat(isIn(needle, spelt.substring(0, end))
                        || isIn(needle, spelt.substring(Math.max(0, end - needle.overlap()))))
                .isTrue();
    }

    @Test
    void passesOverEscapesThatSpellSomethingElse() {
        Needle needle = new Needle(WORD);

        assertThat(isIn(needle, "\\u006f\\u0070\\u0065\\u006e open\\u0073hall \\u016fpenshell"))
                .isFalse();
    }

    private static String spell(char letter, int form) {
        String digits = (form % 2 == 0 ? HexFormat.of() : HexFormat.of().withUpperCase()).toHexDigits(letter);
        return form < 6 ? String.valueOf(letter) : "\\" + "u".repeat(form == 11 ? 70 : 1) + digits;
    }

    private static boolean isIn(Needle needle, String text) {
        return needle.isIn(text.getBytes(ISO_8859_1), text.length());
    }
}
