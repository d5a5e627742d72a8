package io.github.openshell4j.core.provider;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * An environment variable that holds a secret.
 *
 * @param sources where it is declared, as {@code file:line} or as the setting that expects it; sorted
 */
public record Credential(String variable, List<Declaration.Provider> declarations, List<String> sources) {
    public Credential {
        declarations = List.copyOf(declarations);
        sources = List.copyOf(sources);
    }

    /** The credentials that are declared or expected, sorted by variable. */
    static List<Credential> collect(List<Declaration> declarations, Config config) {
        Map<String, List<Declaration.Provider>> byVariable = new TreeMap<>();
        for (String variable : config.providers().expect()) {
            byVariable.put(variable, new ArrayList<>());
        }
        for (Declaration.Provider provider : Declarations.only(Declaration.Provider.class, declarations)) {
            byVariable.putIfAbsent(provider.variable(), new ArrayList<>());
            byVariable.get(provider.variable()).add(provider);
        }
        List<Credential> credentials = new ArrayList<>();
        for (Map.Entry<String, List<Declaration.Provider>> variable : byVariable.entrySet()) {
            SortedSet<String> sources = new TreeSet<>(Utf8Order.INSTANCE);
            for (Declaration.Provider provider : variable.getValue()) {
                sources.add(provider.location().fileAndLine());
            }
            if (config.providers().expect().contains(variable.getKey())) {
                sources.add(config.file() + ": [providers].expect");
            }
            credentials.add(new Credential(variable.getKey(), variable.getValue(), List.copyOf(sources)));
        }
        return credentials;
    }

    Location location(Config config) {
        return declarations.isEmpty() ? config.location() : declarations.get(0).location();
    }
}
