package io.github.openshell4j.junit;

import io.github.openshell4j.core.declaration.Percent;
import io.github.openshell4j.core.evaluation.Decision;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.FileAccess;
import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.evaluation.Payload;
import io.github.openshell4j.core.evaluation.Payload.RpcMessage;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.policy.Policy;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One concrete thing that a sandbox might try, for a {@link SandboxPolicy} to decide. Nothing is ever contacted or
 * opened. Network actions come from the JVM that {@code [languages].java} names, unless {@link #from} says otherwise.
 */
public final class Action {
    private static final String JVM = "";

    private final @Nullable Request request;
    private final @Nullable FileAccess file;

    private Action(@Nullable Request request, @Nullable FileAccess file) {
        this.request = request;
        this.file = file;
    }

    /** An HTTP request, such as {@code request("POST", "https://api.stripe.com/v1/charges")}. */
    public static Action request(String method, String url) {
        return http(method, url, Payload.Signal.NONE);
    }

    /** A call of one tool of the MCP server at {@code url}. */
    public static Action toolCall(String url, String tool) {
        return http("POST", url, new Payload.Rpc(List.of(new RpcMessage.Call(McpMethods.TOOLS_CALL, tool))));
    }

    /** A connection, whatever is sent over it. */
    public static Action connect(String host, int port) {
        return of(Request.connect(JVM, host, port));
    }

    /** Any request that the evaluator can describe, such as a GraphQL operation. */
    public static Action of(Request request) {
        return new Action(request, null);
    }

    /** Reading a file. A relative path lies in the sandbox's working directory. */
    public static Action read(String path) {
        return new Action(null, FileAccess.read(path));
    }

    /** Writing a file. A relative path lies in the sandbox's working directory. */
    public static Action write(String path) {
        return new Action(null, FileAccess.write(path));
    }

    /** The same action by another executable. Files are open to every process alike. */
    public Action from(String binary) {
        return request == null ? this : of(request.from(new Request.Caller(binary, List.of(), false)));
    }

    /** This action, with the JVM as its caller if it has none. */
    Action orFrom(@Nullable String jvm) {
        if (request == null || !request.caller().binary().equals(JVM)) {
            return this;
        }
        if (jvm == null) {
            throw new IllegalStateException(
                    "no binary makes this request: set `[languages].java`, or name one with `from(\"/path/to/binary\")`");
        }
        return from(jvm);
    }

    boolean isNetwork() {
        return request != null;
    }

    Decision decide(Policy policy) {
        return request != null
                ? new Evaluator(policy).decide(request)
                : Objects.requireNonNull(file).decide(policy);
    }

    @Override
    public String toString() {
        return String.valueOf(request != null ? request : file);
    }

    private static Action http(String method, String url, Payload payload) {
        URI uri = URI.create(url);
        String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
        if (uri.getHost() == null || !List.of("http", "https").contains(scheme)) {
            throw new IllegalArgumentException("`" + url + "` is not an http or https URL with a host");
        }
        int port = uri.getPort() >= 0 ? uri.getPort() : scheme.equals("https") ? 443 : 80;
        String path = URI.create(uri.toASCIIString()).getRawPath();
        Traffic traffic = Traffic.Http.of(method, path.isEmpty() ? "/" : path)
                .withQuery(Percent.parseQuery(Objects.toString(uri.getRawQuery(), "")))
                .carrying(payload);
        return of(Request.connect(JVM, uri.getHost(), port).sending(traffic));
    }
}
