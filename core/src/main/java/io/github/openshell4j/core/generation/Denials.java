package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.validation.AffixIndex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The deny entries of endpoints that are alike, filed so that an allow entry meets only those that may concern it. */
final class Denials {
    /** A deny entry and who wrote it first; {@code whole} if it surely leaves nothing of an allow entry. */
    record Denial(Entry entry, Grant denier, boolean whole) {}

    private final Map<Entry, Grant> deniers = new HashMap<>();
    private final AffixIndex<Entry> ofPaths = new AffixIndex<>();
    private final AffixIndex<Entry> ofMessages = new AffixIndex<>();
    private final Map<List<Object>, List<Denial>> answers = new HashMap<>();

    void add(Grant grant) {
        for (Entry deny : grant.endpoint().deny()) {
            if (deniers.putIfAbsent(deny, grant) == null) {
                for (Affixes key : affixes(deny)) {
                    (deny.path().isEmpty() ? ofMessages : ofPaths).add(key.start(), key.end(), deny);
                }
            }
        }
    }

    /** Those that refuse some of what an allow entry of {@code endpoint} asks for; any that refuse all come first. */
    List<Denial> against(Entry allow, Endpoint endpoint) {
        if (deniers.isEmpty()) {
            return List.of();
        }
        return answers.computeIfAbsent(
                List.of(allow, endpoint.path(), endpoint.isRpc()), unused -> search(allow, endpoint));
    }

    private List<Denial> search(Entry allow, Endpoint endpoint) {
        Set<Entry> candidates = new LinkedHashSet<>();
        for (Affixes key : affixes(allow)) {
            candidates.addAll((allow.path().isEmpty() ? ofMessages : ofPaths).candidates(key.start(), key.end()));
        }
        if (allow.path().isEmpty()) {
            Glob selector = Glob.selector(endpoint.path());
            candidates.addAll(ofPaths.candidates(selector.prefix(), selector.suffix()));
        }
        List<Denial> found = new ArrayList<>();
        for (Entry deny : candidates) {
            if (Reach.meets(deny, allow, endpoint)) {
                found.add(new Denial(deny, Objects.requireNonNull(deniers.get(deny)), Reach.swallows(deny, allow)));
            }
        }
        found.sort(Comparator.comparing((Denial denial) -> !denial.whole())
                .thenComparing(denial -> denial.denier().location()));
        return found;
    }

    private record Affixes(String start, String end) {}

    /** How the description of a request that the entry matches must start and end. */
    private static List<Affixes> affixes(Entry entry) {
        if (!entry.path().isEmpty()) {
            Glob path = Glob.path(entry.path());
            return List.of(new Affixes(path.prefix(), path.suffix()));
        }
        String kind = entry.isGraphql() ? entry.operationType() : entry.method();
        List<String> matcher = entry.isGraphql() ? entry.fields() : entry.tool();
        List<Affixes> keys = new ArrayList<>();
        for (String pattern : matcher.isEmpty() ? List.of("**") : matcher) {
            Glob glob = Glob.dotted(pattern);
            keys.add(new Affixes(
                    kind.equals("*") ? "" : kind + " " + glob.prefix(),
                    entry.isGraphql() ? Glob.dotted(entry.operationName()).suffix() : glob.suffix()));
        }
        return keys;
    }
}
