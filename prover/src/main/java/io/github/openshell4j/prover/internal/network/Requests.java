package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.evaluation.Payload;
import io.github.openshell4j.core.evaluation.Payload.GraphqlCall;
import io.github.openshell4j.core.evaluation.Payload.RpcMessage;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Request.CredentialUse;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.policy.Operation;
import io.github.openshell4j.prover.internal.logic.Action;
import io.github.openshell4j.prover.internal.network.Vocabulary.OperationFields;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns the solver's action into a request for the evaluator. */
final class Requests {
    private final Setting setting;
    private final Vocabulary words;
    private final Action action;

    Requests(Setting setting, Action action) {
        this.setting = setting;
        this.words = setting.encoding().words;
        this.action = action;
    }

    Request request() {
        Site site = setting.site();
        List<String> callers = action.get(words.callers);
        CredentialUse credential = action.get(words.credential);
        return new Request(
                new Request.Caller(
                        callers.get(0), callers.subList(1, callers.size()), action.satisfies(words.identityOff)),
                site.destination().host(action),
                site.port(),
                setting.encoding().destinations.ip(site.destination(), action),
                traffic(),
                credential.equals(Vocabulary.NO_CREDENTIAL) ? null : credential,
                "");
    }

    private Traffic traffic() {
        return switch (action.get(words.kind)) {
            case CONNECTION -> Traffic.Stream.CONNECTION;
            case RAW -> Traffic.Stream.RAW;
            case OPAQUE_TLS -> Traffic.Stream.OPAQUE_TLS;
            case PLAIN -> http(Payload.Signal.NONE);
            case UPGRADE -> http(Payload.Signal.WEBSOCKET_UPGRADE);
            case EVENT_STREAM -> http(Payload.Signal.EVENT_STREAM);
            case TEXT -> http(new Payload.WebsocketText(null));
            case TEXT_OPERATION -> http(new Payload.WebsocketText(call(0)));
            case TEXT_CONTROL -> http(Payload.Signal.WEBSOCKET_CONTROL);
            case GRAPHQL ->
                http(new Payload.Graphql(IntStream.range(0, setting.operations())
                        .mapToObj(this::call)
                        .distinct()
                        .toList()));
            case RPC_CALL -> http(batchOf(rpcCall()));
            case RPC_RESPONSE -> http(batchOf(new RpcMessage.Response()));
        };
    }

    private Traffic http(Payload payload) {
        Map<String, List<String>> query = new HashMap<>();
        words.query.forEach((name, values) -> {
            if (!action.get(values).isEmpty()) {
                query.put(name, action.get(values));
            }
        });
        return new Traffic.Http(
                action.get(words.method),
                action.get(words.path),
                query,
                payload,
                action.get(words.bodyBytes),
                action.get(words.revision));
    }

    private GraphqlCall call(int index) {
        OperationFields operation = words.operation(index);
        String type = action.get(operation.type());
        return type.equals(Vocabulary.PERSISTED)
                ? new GraphqlCall.Persisted(action.get(operation.id()))
                : new GraphqlCall.Inline(
                        new Operation(type, action.get(operation.name()), action.get(operation.fields())));
    }

    private RpcMessage rpcCall() {
        String method = action.get(words.rpcMethod);
        return new RpcMessage.Call(method, method.equals(McpMethods.TOOLS_CALL) ? action.get(words.tool) : "");
    }

    private Payload batchOf(RpcMessage message) {
        return new Payload.Rpc(Collections.nCopies(action.get(words.batchSize), message));
    }
}
