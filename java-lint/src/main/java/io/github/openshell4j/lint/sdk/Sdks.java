package io.github.openshell4j.lint.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.lint.KnownText;
import io.github.openshell4j.lint.fold.Call;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The rows of a project's SDK files, and then the built-in ones. A row replaces a later one of the same name. */
public final class Sdks {
    private static final List<Sdk> BUILT_IN = resource("sdks.json");

    private final Map<String, Sdk> byName = new LinkedHashMap<>();
    private final Map<String, List<Entry>> byMethodName = new HashMap<>();
    private final Set<String> names = new HashSet<>();

    private record Entry(KnownText type, Sdk sdk) {}

    private Sdks() {}

    /** Fails with an {@link io.github.openshell4j.core.diagnostic.InvalidInputException} if one of the files is not valid. */
    public static Sdks load(Path root, List<String> files) {
        Sdks sdks = new Sdks();
        for (String file : files) {
            sdks.add(SdkFile.parse(TextFiles.read(Config.resolve(root, file), file, TextFiles.MIB), file));
        }
        sdks.add(BUILT_IN);
        return sdks;
    }

    private static List<Sdk> resource(String name) {
        try (InputStream in = Objects.requireNonNull(Sdks.class.getResourceAsStream(name))) {
            return SdkFile.parse(new String(in.readAllBytes(), UTF_8), name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(List<Sdk> rows) {
        for (Sdk sdk : rows) {
            if (byName.putIfAbsent(sdk.name(), sdk) == null) {
                for (Sdk.Symbol call : sdk.calls()) {
                    names.add(simpleName(call));
                    byMethodName.putIfAbsent(call.name(), new ArrayList<>());
                    byMethodName.get(call.name()).add(new Entry(call.type(), sdk));
                }
            }
        }
    }

    private static String simpleName(Sdk.Symbol call) {
        String type = call.type().pattern();
        KnownText last = KnownText.of(type.substring(type.lastIndexOf('.') + 1));
        return call.name().equals(Call.NEW) && last.isComplete() ? last.pattern() : call.name();
    }

    public Collection<Sdk> all() {
        return byName.values();
    }

    /**
     * The simple names of the rows' methods and constructed types, with {@code new} if a wildcard leaves one of those
     * types open. Calls of all others need not be resolved.
     */
    public Set<String> names() {
        return names;
    }

    public List<Sdk> matching(String type, String methodName) {
        List<Sdk> found = new ArrayList<>();
        for (Entry entry : byMethodName.getOrDefault(methodName, List.of())) {
            if (entry.type().canBe(type)) {
                found.add(entry.sdk());
            }
        }
        return found;
    }
}
