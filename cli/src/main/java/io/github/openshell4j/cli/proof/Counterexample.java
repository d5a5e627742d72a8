package io.github.openshell4j.cli.proof;

import io.github.openshell4j.core.evaluation.Payload;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.RequestJson;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.policy.Landlock;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.prover.Witness;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A witness in the two forms that {@code openshell-prover} prints, with further keys only where it needs them. */
final class Counterexample {
    private static final Set<String> RESPELT =
            Set.of("binary", "ancestors", "identity_off", "host", "port", "ip", "method", "path", "query");

    private Counterexample() {}

    static Map<String, @Nullable Object> json(Witness witness) {
        if (witness instanceof Witness.Network network) {
            return network(network.request());
        }
        if (witness instanceof Witness.File file) {
            return Json.object("domain", "filesystem", "access", file.use().keyword(), "path", file.path());
        }
        if (witness instanceof Witness.Identity identity) {
            return Json.object(
                    "domain",
                    "process",
                    "field",
                    identity.field(),
                    "boundary",
                    identity.bound().isEmpty() ? null : identity.bound(),
                    "candidate",
                    identity.candidate().isEmpty() ? null : identity.candidate());
        }
        return Json.object(
                "domain", "landlock",
                "boundary", Landlock.HARD_REQUIREMENT.keyword(),
                "candidate", Landlock.BEST_EFFORT.keyword());
    }

    static String text(Witness witness) {
        Map<String, @Nullable Object> json = json(witness);
        StringBuilder text = new StringBuilder();
        json.forEach((key, value) -> {
            if (key.equals("port")) {
                text.append(':').append(value);
                return;
            }
            boolean isBare = key.equals("domain") || key.equals("field") || witness instanceof Witness.File;
            text.append(text.isEmpty() ? "" : " ").append(isBare ? "" : key + "=");
            text.append(value == null ? "-" : value instanceof String plain ? plain : Json.compact(value));
        });
        return text.toString();
    }

    private static Map<String, @Nullable Object> network(Request request) {
        Request.Caller caller = request.caller();
        Traffic.Http http = request.traffic() instanceof Traffic.Http sent ? sent : null;
        // Where no ancestor plays a part, a process whose parent is the same program is as good as any.
        String ancestor = caller.ancestors().isEmpty()
                ? caller.binary()
                : caller.ancestors().get(0);
        Map<String, @Nullable Object> json = Json.object(
                "domain",
                "network",
                "binary",
                caller.identityOff() ? null : caller.binary(),
                "ancestor_binary",
                caller.identityOff() ? null : ancestor,
                "binary_identity_required",
                !caller.identityOff(),
                "host",
                request.host(),
                "port",
                request.port(),
                "destination_ip",
                request.address().map(IpAddress::toString).orElse(null),
                "trusted_gateway",
                false,
                "protocol",
                http == null ? "l4" : protocol(http.payload()),
                "method",
                http == null ? null : http.method(),
                "path",
                http == null ? null : http.path());
        if (http != null && !http.query().isEmpty()) {
            json.put("query_params", http.query());
        }
        if (caller.ancestors().size() > 1 && !caller.identityOff()) {
            json.put("ancestors", caller.ancestors());
        }
        Map<String, @Nullable Object> others = RequestJson.write(request);
        others.keySet().removeAll(RESPELT);
        json.putAll(others);
        return json;
    }

    private static String protocol(Payload payload) {
        if (payload.isWebsocket()) {
            return Protocol.WEBSOCKET.keyword();
        }
        return (payload instanceof Payload.Graphql
                        ? Protocol.GRAPHQL
                        : payload instanceof Payload.Rpc ? Protocol.JSON_RPC : Protocol.REST)
                .keyword();
    }
}
