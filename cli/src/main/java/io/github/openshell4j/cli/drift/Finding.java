package io.github.openshell4j.cli.drift;

import io.github.openshell4j.cli.terminal.Output;
import io.github.openshell4j.cli.terminal.Renderer;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.drift.Change;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.text.Plural;
import io.github.openshell4j.prover.Comparison.Relation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A change, and what accepting it would do to the committed policy. */
record Finding(Change change, Relation relation) {
    private static final int MAX_QUOTED_ORIGINS = 3;

    /** A provider brings a credential, and maybe rules; one that changed may have gained some and lost others. */
    static Finding ofProvider(Change change) {
        return new Finding(
                change,
                switch (change.kind()) {
                    case MISSING -> Relation.WIDER;
                    case EXTRA -> Relation.NARROWER;
                    case CHANGED -> Relation.UNDECIDED;
                });
    }

    boolean needsNewSandbox() {
        return change.section().applies() == Change.Applies.STARTUP;
    }

    void printHeadline(Output out) {
        Style risk = switch (relation) {
            case WIDER, INCOMPARABLE -> Style.BAD;
            case UNDECIDED -> Style.WARNING;
            case NARROWER, EQUIVALENT -> Style.GOOD;
        };
        String kind = change.kind().keyword();
        out.line(
                risk.of(kind),
                " ".repeat(9 - kind.length()),
                (needsNewSandbox() ? Style.WARNING : Style.NOTE)
                        .of("[" + change.section().applies().keyword() + "]"),
                " " + change.section().keyword() + " " + change.item() + ": ",
                Style.BOLD.of(change.detail()),
                " ",
                risk.of("(" + relation.keyword() + ")"));
    }

    void printOrigins(Renderer renderer) {
        List<Location> places = change.origins().stream()
                .map(origin -> origin.location().wholeLine())
                .distinct()
                .toList();
        places.stream().limit(MAX_QUOTED_ORIGINS).forEach(renderer::source);
        if (places.size() > MAX_QUOTED_ORIGINS) {
            renderer.note(
                    places.get(MAX_QUOTED_ORIGINS - 1),
                    "note",
                    "and " + Plural.of(places.size() - MAX_QUOTED_ORIGINS, "more place"));
        }
    }

    Map<String, @Nullable Object> json() {
        return Json.object(
                "change", change.kind().keyword(),
                "section", change.section().keyword(),
                "item", change.item(),
                "detail", change.detail(),
                "applies", change.section().applies().keyword(),
                "relation", relation.keyword(),
                "origins",
                        change.origins().stream()
                                .map(origin -> Json.object(
                                        "file",
                                        origin.location().file(),
                                        "line",
                                        origin.location().line()))
                                .toList());
    }
}
