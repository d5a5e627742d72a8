package io.github.openshell4j.core.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class NeedleTest {
    @Property(seed = "3", tries = 2000)
    void agreesWithAPlainSearch(
            @ForAll @Chars({'a', 'b'}) @StringLength(min = 2, max = 9) String needle,
            @ForAll @Chars({'a', 'b', 'B', 'á'}) @StringLength(max = 200) String text) {
        byte[] bytes = (text + needle).getBytes(StandardCharsets.ISO_8859_1);

        assertThat(new Needle(needle).isIn(bytes, text.length()))
                .isEqualTo(text.replace('B', 'b').contains(needle));
        assertThat(new Needle(needle).isIn(bytes, bytes.length)).isTrue();
    }
}
