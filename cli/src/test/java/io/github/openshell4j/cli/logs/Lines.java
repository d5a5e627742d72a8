package io.github.openshell4j.cli.logs;

import io.github.openshell4j.core.io.Json;
import java.util.Map;

/** Log lines as OpenShell's formatter writes them. */
final class Lines {
    static final String JAVA = "/opt/java/bin/java";
    static final String CONFIG = "[languages]\njava = \"" + JAVA + "\"\n";

    private Lines() {}

    static String allowed(String binary, String destination) {
        return "OCSF NET:OPEN [INFO] ALLOWED " + binary + "(7) -> " + destination + " [policy:r engine:opa]\n";
    }

    static String denied(String binary, String destination) {
        return denied(binary, destination, "opa", "no matching policy");
    }

    static String denied(String binary, String destination, String engine, String reason) {
        return "OCSF NET:OPEN [MED] DENIED %s(7) -> %s [policy:- engine:%s] [reason:%s]\n"
                .formatted(binary, destination, engine, reason);
    }

    static String request(String action, String method, String url) {
        return "OCSF HTTP:%2$s [MED] %1$s %2$s http://%3$s [policy:r engine:l7]\n".formatted(action, method, url);
    }

    static String mcp(String url, String methods, String tools) {
        return ("OCSF HTTP:POST [MED] DENIED POST http://%1$s [policy:r engine:l7-mcp] [reason:JSONRPC_L7_REQUEST"
                        + " decision=deny rule_methods=%2$s tools=%3$s http_method=POST endpoint=%1$s policy_version=1"
                        + " reason=POST /mcp not permitted by policy]\n")
                .formatted(url, methods, tools);
    }

    static String failed(String destination) {
        return "OCSF NET:FAIL [LOW] " + destination + "\n";
    }

    /** A denied request as OCSF, which can carry any character. */
    static String ocsf(String binary, String host, String method, String path) {
        return Json.compact(Json.object(
                        "class_uid", method.isEmpty() ? 4001 : 4002,
                        "action_id", 2,
                        "dst_endpoint", Map.of("domain", host, "port", 443),
                        "actor", Map.of("process", Map.of("name", binary)),
                        "http_request", Map.of("http_method", method, "url", Map.of("path", path))))
                + "\n";
    }
}
