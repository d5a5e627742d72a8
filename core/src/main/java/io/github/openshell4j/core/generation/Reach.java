package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import java.util.List;

/** Whether endpoints and entries can meet on one request. Where that is hard to tell, the answer is yes. */
final class Reach {
    private Reach() {}

    static boolean pathsMeet(Endpoint one, Endpoint other) {
        return one.path().equals(other.path()) || Glob.selector(one.path()).overlaps(Glob.selector(other.path()));
    }

    /** Whether something that {@code endpoint} allows lies under the path of {@code other}. */
    static boolean allowsUnder(Endpoint endpoint, Endpoint other) {
        return endpoint.grants().isEmpty() || endpoint.grants().stream().anyMatch(entry -> liesUnder(entry, other));
    }

    private static boolean liesUnder(Entry entry, Endpoint endpoint) {
        return entry.path().isEmpty() || Glob.path(entry.path()).overlaps(Glob.selector(endpoint.path()));
    }

    /** Whether a deny entry can match a request that an allow entry of {@code endpoint} matches. */
    static boolean meets(Entry deny, Entry allow, Endpoint endpoint) {
        if (!deny.path().isEmpty()) {
            return allow.path().isEmpty()
                    ? liesUnder(deny, endpoint)
                    : (coversMethod(deny.method(), allow.method()) || coversMethod(allow.method(), deny.method()))
                            && Glob.path(deny.path()).overlaps(Glob.path(allow.path()));
        }
        if (deny.isGraphql()) {
            return deny.operationType().equals(allow.operationType())
                    && anyMeet(names(deny), names(allow))
                    && anyMeet(deny.fields(), allow.fields());
        }
        return endpoint.isRpc()
                && (deny.method().equals("*")
                        || allow.method().equals("*")
                        || deny.method().equals(allow.method()))
                && anyMeet(deny.tool(), allow.tool());
    }

    /** Whether a deny entry that {@linkplain #meets meets} an allow entry surely leaves nothing of it. */
    static boolean swallows(Entry deny, Entry allow) {
        if (deny.equals(allow)) {
            return true;
        }
        if (!deny.path().isEmpty()) {
            return !allow.path().isEmpty()
                    && deny.query().isEmpty()
                    && coversMethod(deny.method(), allow.method())
                    && Glob.path(allow.path()).isLiteral();
        }
        return !allow.tool().isEmpty()
                && allow.tool().stream().allMatch(tool -> Glob.dotted(tool).isLiteral());
    }

    private static boolean coversMethod(String method, String other) {
        return method.equals("*") || method.equalsIgnoreCase(other) || (method.equals("GET") && other.equals("HEAD"));
    }

    private static List<String> names(Entry entry) {
        return entry.operationName().isEmpty() ? List.of() : List.of(entry.operationName());
    }

    /** No matcher at all matches everything. */
    private static boolean anyMeet(List<String> globs, List<String> others) {
        return globs.isEmpty()
                || others.isEmpty()
                || globs.stream()
                        .map(Glob::dotted)
                        .anyMatch(glob -> others.stream().map(Glob::dotted).anyMatch(glob::overlaps));
    }
}
