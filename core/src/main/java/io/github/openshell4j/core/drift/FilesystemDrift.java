package io.github.openshell4j.core.drift;

import io.github.openshell4j.core.drift.Change.Kind;
import io.github.openshell4j.core.drift.Change.Section;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Compares two filesystem sections. Paths compare as text, as OpenShell does when it adds its baseline paths. */
final class FilesystemDrift {
    private FilesystemDrift() {}

    static Map<Change, UnaryOperator<Policy>> between(SourcedPolicy committed, SourcedPolicy generated) {
        Map<Change, UnaryOperator<Policy>> edits = new LinkedHashMap<>();
        FilesystemPolicy was = committed.policy().filesystemOrDefault();
        FilesystemPolicy now = generated.policy().filesystemOrDefault();
        if (was.includeWorkdir() != now.includeWorkdir()) {
            Change change = new Change(
                    Kind.CHANGED,
                    Section.FILESYSTEM,
                    "include_workdir",
                    "include_workdir from " + was.includeWorkdir() + " to " + now.includeWorkdir(),
                    generated.origins().of(FieldPath.INCLUDE_WORKDIR));
            edits.put(
                    change,
                    p -> p.withFilesystem(new FilesystemPolicy(now.includeWorkdir(), was.readOnly(), was.readWrite())));
        }
        for (Section section : List.of(Section.READ_ONLY, Section.READ_WRITE)) {
            for (Change change : onlyIn(generated, now, was, section, Kind.MISSING)) {
                edits.put(change, p -> p.withFilesystem(withPathAsIn(now, was, change.item())));
            }
            for (Change change : onlyIn(committed, was, now, section, Kind.EXTRA)) {
                edits.put(change, p -> p.withFilesystem(withPathAsIn(now, was, change.item())));
            }
        }
        return edits;
    }

    private static List<Change> onlyIn(
            SourcedPolicy source, FilesystemPolicy side, FilesystemPolicy other, Section section, Kind kind) {
        boolean write = section == Section.READ_WRITE;
        List<String> paths = write ? side.readWrite() : side.readOnly();
        Set<String> seen = new HashSet<>(write ? other.readWrite() : other.readOnly());
        if (!write) {
            seen.addAll(side.readWrite()); // a path in both lists is simply writable
        }
        List<Change> changes = new ArrayList<>();
        for (int i = 0; i < paths.size(); i++) {
            String path = paths.get(i);
            if (seen.add(path)) {
                FieldPath field = (write ? FieldPath.READ_WRITE : FieldPath.READ_ONLY).index(i);
                changes.add(new Change(
                        kind,
                        section,
                        path,
                        (write ? "write " : "read ") + path,
                        source.origins().of(field)));
            }
        }
        changes.sort(Comparator.comparing(Change::item, Utf8Order.INSTANCE));
        return changes;
    }

    /** Moves one path to the list that has it now, so that both halves of a move between the lists are judged as one. */
    private static FilesystemPolicy withPathAsIn(FilesystemPolicy now, FilesystemPolicy was, String path) {
        return new FilesystemPolicy(
                was.includeWorkdir(),
                withPathAsIn(now.readOnly(), was.readOnly(), path),
                withPathAsIn(now.readWrite(), was.readWrite(), path));
    }

    private static List<String> withPathAsIn(List<String> now, List<String> was, String path) {
        return Stream.concat(
                        was.stream().filter(other -> !other.equals(path)),
                        now.stream().filter(path::equals))
                .toList();
    }
}
