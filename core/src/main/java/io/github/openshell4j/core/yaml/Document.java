package io.github.openshell4j.core.yaml;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Origins;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A parsed file that is being read field by field. It gathers where each field stands, and every error. */
public final class Document {
    private final Node root;
    private final Map<FieldPath, List<Origin>> origins = new LinkedHashMap<>();
    private final List<Diagnostic> errors = new ArrayList<>();
    private final Set<FieldPath> damaged = new HashSet<>();

    private Document(Node root) {
        this.root = root;
    }

    /** Parses the text as {@link YamlParser} does. */
    public static Document parse(String text, String shownAs) {
        return new Document(YamlParser.parse(text, shownAs));
    }

    public Field root() {
        return field(root, FieldPath.ROOT, root.location());
    }

    /** Where each field that was read so far stands. */
    public Origins origins() {
        return new Origins(origins);
    }

    public List<Diagnostic> errors() {
        return List.copyOf(errors);
    }

    /** The fields that have an error, and all that hold one. What was read from them is incomplete. */
    public Set<FieldPath> damaged() {
        return Collections.unmodifiableSet(damaged);
    }

    Field field(Node node, FieldPath path, Location location) {
        origins.put(path, List.of(Origin.at(location)));
        return new Field(this, node, path, location);
    }

    void report(FieldPath path, Diagnostic error) {
        errors.add(error);
        FieldPath part = path;
        while (damaged.add(part)) {
            part = part.parent();
        }
    }
}
