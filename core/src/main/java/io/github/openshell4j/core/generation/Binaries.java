package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declaration.Bin;
import io.github.openshell4j.core.declaration.Declaration.Egress;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.policy.Origin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Works out which executable makes each declared connection. */
public final class Binaries {
    private static final Set<String> JVM_LANGUAGES = Set.of(Directive.JAVA, "kt", "kts", "scala");

    private final Map<String, TreeMap<Integer, Bin>> binsByFile = new HashMap<>();
    private final Map<String, Bin> fileWide = new HashMap<>();

    public Binaries(List<Declaration> declarations) {
        for (Bin bin : Declarations.only(Bin.class, declarations)) {
            String file = bin.location().file();
            binsByFile.putIfAbsent(file, new TreeMap<>());
            binsByFile.get(file).put(bin.location().line(), bin);
            if (bin.coversFile()) {
                fileWide.putIfAbsent(file, bin);
            }
        }
    }

    /** The executable of an egress, unless nothing names one. */
    public Optional<Binding> of(Egress egress, Config config) {
        Optional<Binding> named = named(egress);
        return named.isPresent() ? named : byLanguage(egress, config);
    }

    /** The executable of an egress, if the code itself names one. */
    public Optional<Binding> named(Egress egress) {
        if (!egress.binary().isEmpty()) {
            return Optional.of(new Binding(egress.binary(), new Origin(egress.location(), "bin=")));
        }
        Bin bin = binFor(egress);
        return bin == null
                ? Optional.empty()
                : Optional.of(new Binding(bin.path(), new Origin(bin.location(), "`bin` directive")));
    }

    /** Whether a module's own egress has no executable only because the config names no JVM. */
    public boolean waitsForJvm(Egress egress, Config config) {
        return !config.languages().containsKey(Directive.JAVA)
                && egress.directive().library().isEmpty()
                && runsInJvm(egress.directive().language())
                && of(egress, config).isEmpty();
    }

    /** Whether code with this key in {@code [languages]} runs in a JVM. */
    public static boolean runsInJvm(String language) {
        return JVM_LANGUAGES.contains(language);
    }

    /** The {@code bin} declaration that an egress falls under. */
    @Nullable
    Bin binFor(Egress egress) {
        TreeMap<Integer, Bin> bins = binsByFile.get(egress.location().file());
        Map.Entry<Integer, Bin> above =
                bins == null ? null : bins.floorEntry(egress.location().line());
        return above != null ? above.getValue() : fileWide.get(egress.location().file());
    }

    static Optional<Binding> byLanguage(Egress egress, Config config) {
        String language = language(egress);
        String path = config.languages().get(language);
        return path == null
                ? Optional.empty()
                : Optional.of(new Binding(
                        path,
                        new Origin(config.location(), "[languages]." + language + " default, and all it starts")));
    }

    /** The key in {@code [languages]}. Whatever a library was written in, it runs in the application's JVM. */
    static String language(Egress egress) {
        Directive directive = egress.directive();
        return !directive.library().isEmpty() && runsInJvm(directive.language())
                ? Directive.JAVA
                : directive.language();
    }

    /** An executable, and what named it. */
    public record Binding(String path, Origin origin) {}
}
