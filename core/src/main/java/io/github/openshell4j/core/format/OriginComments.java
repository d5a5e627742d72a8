package io.github.openshell4j.core.format;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads back the comments in which {@link PolicyWriter} says what declared each endpoint and path. */
public final class OriginComments {
    private static final Pattern WITH_REASON = Pattern.compile("(.*) \\((.+?):([0-9]{1,9})\\)");
    private static final Pattern BARE = Pattern.compile("([^ ]+\\.[A-Za-z]+|[^ ]*Dockerfile):([0-9]{1,9})");
    private static final int LONGEST_COMMENT = 2000;

    private final List<String> lines;
    private final Origins positions;

    /** The comments in {@code text}, from which {@code policy} was read. */
    public OriginComments(String text, SourcedPolicy policy) {
        this.lines = text.lines().toList();
        this.positions = policy.origins();
    }

    /** The declarations that are cited above this part, or above the endpoint that holds it. */
    public List<Origin> of(FieldPath field) {
        FieldPath commented = field;
        while (commented.steps().size() > FieldPath.endpoint("", 0).steps().size()) {
            commented = commented.parent();
        }
        List<Origin> position = positions.exactly(commented);
        return position.isEmpty() ? List.of() : above(position.get(0).location().line());
    }

    private List<Origin> above(int line) {
        int first = line - 1;
        while (first > 0 && lines.get(first - 1).stripLeading().startsWith("#")) {
            first--;
        }
        List<Origin> origins = new ArrayList<>();
        String comment = "";
        for (String written : lines.subList(first, line - 1)) {
            comment = (comment + " " + written.strip().substring(1).strip()).strip();
            Optional<Origin> origin = comment.length() > LONGEST_COMMENT ? Optional.empty() : parse(comment);
            origin.ifPresent(origins::add);
            if (origin.isPresent() || comment.length() > LONGEST_COMMENT) {
                comment = "";
            }
        }
        return origins;
    }

    private static Optional<Origin> parse(String comment) {
        Matcher bare = BARE.matcher(comment);
        if (bare.matches()) {
            return Optional.of(Origin.at(Location.of(bare.group(1), Integer.parseInt(bare.group(2)))));
        }
        Matcher full = WITH_REASON.matcher(comment);
        return full.matches()
                ? Optional.of(new Origin(Location.of(full.group(2), Integer.parseInt(full.group(3))), full.group(1)))
                : Optional.empty();
    }
}
