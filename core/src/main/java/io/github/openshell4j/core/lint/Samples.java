package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.declaration.Percent;
import io.github.openshell4j.core.evaluation.CanonicalPath;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Concrete requests that a call may make. The evaluator decides only whole requests, so the parts that are not known
 * are filled in from what the endpoints allow: a call is covered if it can be one of the requests that are allowed.
 */
final class Samples {
    private static final String FILLER = "x";
    private static final Pattern BRACES = Pattern.compile("\\{([^,{}]*)[^{}]*}");
    private static final Pattern CLASS = Pattern.compile("\\[([^\\[\\]])[^\\[\\]]*]");
    private static final Pattern WILDCARD = Pattern.compile("\\*+|\\?");

    private Samples() {}

    /** Requests for a method, which may be empty, and a path. */
    static List<Traffic.Http> requests(String method, KnownText path, List<Endpoint> endpoints) {
        String plain = path.filledWith(FILLER);
        List<Traffic.Http> requests = new ArrayList<>();
        requests.add(Traffic.Http.of(method.isEmpty() ? "GET" : method, asSent(plain)));
        for (Endpoint endpoint : endpoints) {
            for (Entry entry : endpoint.grants()) {
                if (!method.isEmpty() && path.isComplete() && entry.query().isEmpty()) {
                    continue; // it could fill in nothing
                }
                String verb = !method.isEmpty() ? method : entry.method().equals("*") ? "GET" : entry.method();
                Map<String, List<String>> query = new HashMap<>();
                entry.query().forEach((name, globs) -> query.put(name, List.of(matching(globs.get(0)))));
                for (String candidate : paths(path, entry.path(), endpoint.path())) {
                    requests.add(Traffic.Http.of(verb, asSent(candidate)).withQuery(query));
                }
            }
        }
        return requests;
    }

    /** Clients escape what cannot stand in a request line, such as a space or a letter outside ASCII. */
    static String asSent(String path) {
        return Percent.encode(path.startsWith("/") ? path : "/" + path, "/%;" + CanonicalPath.UNENCODED_PUNCTUATION);
    }

    private static Set<String> paths(KnownText path, String... globs) {
        Set<String> candidates = new LinkedHashSet<>();
        candidates.add(path.filledWith(FILLER));
        for (String glob : globs) {
            candidates.add(matching(glob));
            // One of the two may know more of the start, and the other more of the end.
            Glob parsed = Glob.path(glob);
            String suffix = path.pattern().substring(path.pattern().lastIndexOf(KnownText.GAP) + 1);
            candidates.add(parsed.prefix() + FILLER + suffix);
            candidates.add(path.prefix() + FILLER + parsed.suffix());
        }
        candidates.removeIf(candidate -> !candidate.startsWith("/") || !path.canBe(candidate));
        return candidates;
    }

    /** Some text that a glob matches. */
    static String matching(String glob) {
        String chosen = CLASS.matcher(BRACES.matcher(glob).replaceAll("$1")).replaceAll("$1");
        return WILDCARD.matcher(chosen).replaceAll(FILLER);
    }
}
