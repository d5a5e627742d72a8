package io.github.openshell4j.processor;

import com.sun.source.tree.Tree;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Tag;
import io.github.openshell4j.core.lexer.Lines;
import io.github.openshell4j.core.provider.ProviderTag;
import io.github.openshell4j.core.text.Printable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.Messager;
import javax.tools.Diagnostic.Kind;
import org.jspecify.annotations.Nullable;

/** Shows diagnostics through the compiler: at their line and column if it is compiling that file, else with a prefix. */
final class Reporter {
    static final Location NOWHERE = Location.of("");

    /** A plain {@code @Provider}, with no profile or with the one drafted for it, must compile under -Werror. */
    private static final Set<Tag> ONLY_NOTES =
            Set.of(ProviderTag.UNMAPPED_CREDENTIAL, ProviderTag.REPEATS_PROFILE, ProviderTag.REFUSED_WITH_PROVIDER);

    private record Place(Kind kind, Location location) {}

    private final Messager messager;
    private final @Nullable Javac javac;
    private Map<String, Unit> units = Map.of();

    Reporter(Messager messager, @Nullable Javac javac) {
        this.messager = messager;
        this.javac = javac;
    }

    /** Makes known the files being compiled, by the names under which they are cited. */
    void pointInto(Map<String, Unit> compiled) {
        units = compiled;
    }

    /** Fails the compile with what an exception says, and without its stack trace. */
    void fail(RuntimeException cause) {
        if (cause instanceof InvalidInputException invalid) {
            report(invalid.errors());
            return;
        }
        StackTraceElement[] trace = cause.getStackTrace();
        report(List.of(Diagnostic.error(
                        ProcessorTag.INTERNAL_ERROR,
                        NOWHERE,
                        "openshell4j failed: " + cause + (trace.length == 0 ? "" : " at " + trace[0]))
                .withHelp("this is a bug in the processor: please report it")));
    }

    void report(List<Diagnostic> diagnostics) {
        // javac drops a second warning at the same position, so those of one place become one message.
        Map<Place, String> messages = new LinkedHashMap<>();
        for (Diagnostic diagnostic : diagnostics) {
            Place place = new Place(kindOf(diagnostic), diagnostic.location());
            String earlier = messages.get(place);
            messages.put(place, earlier == null ? diagnostic.describe() : earlier + "\n" + diagnostic.describe());
        }
        Map<Location, Integer> offsets = offsetsOf(messages.keySet());
        Map<Integer, Tree> markers = offsets.isEmpty() ? Map.of() : Javac.markers(new TreeSet<>(offsets.values()));
        for (Map.Entry<Place, String> message : messages.entrySet()) {
            Location location = message.getKey().location();
            Unit unit = units.get(location.file());
            Tree marker = offsets.containsKey(location) ? markers.get(offsets.get(location)) : null;
            if (javac != null && unit != null && marker != null) {
                javac.trees.printMessage(message.getKey().kind(), message.getValue(), marker, unit.tree());
            } else {
                String prefix = location.equals(NOWHERE) ? "" : Printable.escape(location.toString()) + ": ";
                messager.printMessage(message.getKey().kind(), prefix + message.getValue());
            }
        }
    }

    private Map<Location, Integer> offsetsOf(Set<Place> places) {
        Map<String, Lines> linesByFile = new HashMap<>();
        Map<Location, Integer> offsets = new HashMap<>();
        for (Place place : places) {
            Location location = place.location();
            Unit unit = units.get(location.file());
            if (unit != null && location.line() > 0) {
                Lines lines = linesByFile.get(location.file());
                if (lines == null) {
                    lines = new Lines(unit.text());
                    linesByFile.put(location.file(), lines);
                }
                offsets.put(location, lines.startOf(location.line()) + Math.max(0, location.column() - 1));
            }
        }
        return offsets;
    }

    private static Kind kindOf(Diagnostic diagnostic) {
        return switch (diagnostic.severity()) {
            case ERROR -> Kind.ERROR;
            case WARNING -> ONLY_NOTES.contains(diagnostic.tag()) ? Kind.NOTE : Kind.WARNING;
            case INFO -> Kind.NOTE;
        };
    }
}
