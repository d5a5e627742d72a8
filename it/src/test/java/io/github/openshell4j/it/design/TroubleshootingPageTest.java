package io.github.openshell4j.it.design;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Tag;
import io.github.openshell4j.it.harness.Page;
import io.github.openshell4j.prover.Reason;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Whatever users can be told has a row, with a cause and a fix, and no row outlives it. */
class TroubleshootingPageTest {
    private static final String PAGE = Page.of("docs/troubleshooting.md").text();

    @Test
    void everyTagHasItsRow() {
        List<String> labels = Product.CLASSES.stream()
                .filter(type -> type.isEnum() && type.isAssignableTo(Tag.class))
                .flatMap(type -> type.getEnumConstants().stream())
                .<Tag>map(constant -> constant::name)
                .map(Tag::label)
                .toList();

        assertThat(rows("\\[(\\w+)]")).isNotEmpty().containsExactlyInAnyOrderElementsOf(labels);
    }

    @Test
    void everyReasonForAnUndecidedProofHasItsRow() {
        assertThat(rows("\\((\\w+)\\)"))
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(Reason.values()).map(Reason::keyword).toList());
    }

    /** What {@code key} captures in the first of a row's three cells. */
    private static List<String> rows(String key) {
        return Pattern.compile("^\\| `" + key + "` \\| [^|]+ \\| [^|]+ \\|$", Pattern.MULTILINE)
                .matcher(PAGE)
                .results()
                .map(row -> row.group(1))
                .toList();
    }
}
