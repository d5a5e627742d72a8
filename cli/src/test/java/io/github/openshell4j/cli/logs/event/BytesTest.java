package io.github.openshell4j.cli.logs.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class BytesTest {
    @Property(tries = 1000, seed = "3")
    void findsWhatAPlainLoopFinds(@ForAll @Size(min = 1, max = 40) byte[] bytes) {
        int end = bytes.length;
        int control = IntStream.range(1, end)
                .filter(i -> bytes[i] >= 0 && bytes[i] < ' ')
                .findFirst()
                .orElse(end);
        int either = IntStream.range(1, end)
                .filter(i -> bytes[i] == 1 || bytes[i] == '"')
                .findFirst()
                .orElse(end);

        assertThat(Bytes.nextControl(bytes, 1, end)).isEqualTo(control);
        assertThat(Bytes.nextOf((char) 1, '"', bytes, 1, end)).isEqualTo(either);
    }
}
