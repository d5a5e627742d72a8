package io.github.openshell4j.prover.internal.network;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.evaluation.CanonicalPath;
import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.net.IpRange;
import io.github.openshell4j.prover.internal.automata.Language;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class GrammarTest {
    private static final Language PATHS = Language.of(Grammar.CANONICAL_PATH);

    @Property(seed = "1", tries = 5_000)
    void theCanonicalPathsAreThoseThatTheEvaluatorLeavesAlone(@ForAll("paths") String path) {
        Optional<String> canonical = CanonicalPath.of(path);

        assertThat(PATHS.contains(path)).isEqualTo(canonical.equals(Optional.of(path)));
        canonical.ifPresent(result -> assertThat(PATHS.contains(result)).isTrue());
    }

    @Provide
    Arbitrary<String> paths() {
        return Arbitraries.of("/", "/", ".", ".", "a", "%2F", "%2f", "%25", "%2E", "2F", ";", "%", " ", "@")
                .list()
                .ofMaxSize(7)
                .map(parts -> "/" + String.join("", parts));
    }

    @Test
    void everyByteHasExactlyItsCanonicalSpelling() {
        for (int c = 0; c < 256; c++) {
            for (String path : List.of(
                    "/a" + (char) c, "/a%" + HexFormat.of().withUpperCase().toHexDigits((byte) c))) {
                assertThat(PATHS.contains(path))
                        .as(path)
                        .isEqualTo(CanonicalPath.of(path).equals(Optional.of(path)));
            }
        }
    }

    @Property(seed = "1", tries = 400, edgeCases = EdgeCasesMode.NONE)
    void theLiteralsOfARangeAreItsAddresses(
            @ForAll int base, @ForAll byte length, @ForAll int other, @ForAll byte shift) {
        IpRange range = new IpRange(address(base), Math.floorMod(length, 33));
        IpAddress near = address(base ^ (other >>> shift));

        assertThat(Language.of(Grammar.literalsIn(List.of(range))).contains(near.toString()))
                .isEqualTo(range.contains(near));
        assertThat(Language.of(Grammar.IPV4_LITERAL).contains(near.toString())).isTrue();
    }

    private static IpAddress address(int bits) {
        return new IpAddress(false, BigInteger.valueOf(Integer.toUnsignedLong(bits)));
    }
}
