package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.prover.internal.logic.Formula;
import java.util.List;

/**
 * The actions that a question is about.
 *
 * @param hosts globs, any of which may match; none for every host
 * @param port 0 for every port
 * @param method as in an entry, or empty
 * @param path as in an entry, or empty
 * @param onlyUninspected whether only traffic that is not HTTP counts
 */
public record Focus(List<Glob> hosts, int port, String method, String path, boolean onlyUninspected) {
    public static final Focus EVERYTHING = new Focus(List.of(), 0, "", "", false);

    /** The condition on what is sent; hosts and ports are left to {@link Sites}. */
    Formula traffic(Vocabulary words) {
        if (onlyUninspected) {
            return words.is(Kind.RAW).or(words.is(Kind.OPAQUE_TLS));
        }
        if (method.isEmpty() && path.isEmpty()) {
            return Formula.TRUE;
        }
        Formula isMessage = method.equalsIgnoreCase(Entry.WEBSOCKET_TEXT)
                ? words.isWebsocketMessage().and(words.methodIsExactly("GET"))
                : Formula.FALSE;
        return Formula.all(
                words.isHttp,
                isMessage.or(words.methodFits(method.isEmpty() ? "*" : method)),
                words.pathMatches(path.isEmpty() ? "**" : path));
    }
}
