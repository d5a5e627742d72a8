package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.declaration.Clauses;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.evaluation.CanonicalPath;
import io.github.openshell4j.core.net.IpAddress;
import java.util.Map;

/** The narrowest egress that covers a call. What only the author can know is a word in capitals. */
final class Suggestions {
    private static final String GAP = "0gap0";

    /** OpenShell goes by a process's executable, and these programs are scripts. */
    private static final Map<String, String> INTERPRETERS =
            Map.of("pip", "python3", "pip3", "python3", "npm", "node", "pnpm", "node", "yarn", "node");

    private Suggestions() {}

    static Directive egress(Activity.Network call) {
        Destination destination = call.destination();
        String host = destination.host().filledWith(destination.host().equals(KnownText.UNKNOWN) ? "HOST" : "NAME");
        Directive egress = Directive.egress(
                host.contains(":") ? "[" + host + "]" : host, destination.port() == 0 ? 443 : destination.port());
        egress = switch (destination.scheme()) {
            case Destination.TCP -> IpAddress.ofHost(host).isPresent() ? egress : egress.with("protocol", "tcp");
            case Destination.GRPC -> egress.with("tls", "skip");
            case Destination.MCP -> egress.with("protocol", "mcp").with("allow", "tools/call:TOOL");
            case "ws", "wss" -> egress.with("protocol", "websocket").with("access", "read-write");
            default -> http(egress, call);
        };
        if (!call.program().isEmpty()) {
            egress = egress.with("bin", "/usr/bin/" + INTERPRETERS.getOrDefault(call.program(), call.program()));
        }
        return egress.with("reason", Finding.REASON);
    }

    private static Directive http(Directive egress, Activity.Network call) {
        if (call.method().isEmpty()) {
            return egress.with("access", "read-only");
        }
        String path = Samples.asSent(call.destination().path().filledWith(GAP));
        path = CanonicalPath.of(path).orElse(path);
        if (call.program().equals("git")) {
            return git(egress, path);
        }
        String clause = Clauses.literal(call.method(), path);
        if (clause.endsWith(GAP)) {
            String start = clause.substring(0, clause.length() - GAP.length());
            clause = start + (start.endsWith("/") ? "**" : "/**");
        }
        Directive allowing = egress.with("allow", clause.replace(GAP, "*"));
        return CanonicalPath.hasEncodedSlash(clause) ? allowing.with("allow_encoded_slash", "true") : allowing;
    }

    /** Git lists a repository's references before it posts to one of its services. */
    private static Directive git(Directive egress, String path) {
        int service = path.lastIndexOf('/');
        int gap = path.indexOf(GAP);
        String known = path.substring(0, gap < 0 ? service : path.lastIndexOf('/', gap)) + "/";
        String rest = gap < 0 ? "" : "**/";
        return egress.with("allow", Clauses.literal("GET", known) + rest + "info/refs")
                .with("allow", Clauses.literal("POST", known) + rest + path.substring(service + 1));
    }
}
