package io.github.openshell4j.lint.detect;

import io.github.openshell4j.core.lint.KnownText;
import io.github.openshell4j.lint.fold.Call;
import io.github.openshell4j.lint.fold.Chain;
import io.github.openshell4j.lint.fold.Kinds;
import io.github.openshell4j.lint.fold.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a request's method from the calls that build it. */
final class HttpMethods {
    private static final List<String> ALL =
            List.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE");

    private HttpMethods() {}

    /** The methods that the chain names or, if it names none and is all there is, {@code fallback}. */
    static Value of(Chain chain, Call entry, String fallback) {
        List<Value> methods = new ArrayList<>();
        boolean isAlwaysSet = false;
        for (Call call : chain.calls()) {
            Value method = call.packageName().equals(entry.packageName()) ? namedBy(call) : null;
            if (method != null) {
                methods.add(method);
                isAlwaysSet |= !chain.isConditional(call);
            }
        }
        if (methods.isEmpty()) {
            return chain.isOpen() || fallback.isEmpty() ? Value.UNKNOWN : Value.of(fallback);
        }
        // With branches that each set a method, the fallback may well be unreachable.
        return Value.anyOf(methods)
                .or(isAlwaysSet || methods.size() > 1 || fallback.isEmpty() ? Value.NONE : Value.of(fallback));
    }

    /** {@code post(body)}, {@code postForObject(url)}, {@code new HttpPost(url)} or {@code method("POST")}. */
    private static @Nullable Value namedBy(Call call) {
        for (int i = 0; i < call.arity(); i++) {
            if (call.name().equals("method") || Kinds.name(call.type(i)).endsWith(".HttpMethod")) {
                // Spring's HttpMethod.PUT is a field, not an enum constant.
                String constant = i < call.arguments().size()
                        ? String.valueOf(call.code().element(call.arguments().get(i)))
                        : "";
                return ALL.contains(constant) ? Value.of(constant) : call.argument(i);
            }
        }
        String name = call.name().equals(Call.NEW)
                ? call.owner().getSimpleName().toString().replace("Http", "")
                : call.name().split("For", 2)[0];
        String method = name.toUpperCase(Locale.ROOT);
        return ALL.contains(method) ? Value.of(method) : null;
    }

    /** The methods to report with each address. With several of both, which goes with which is not known. */
    static List<String> toPairWith(List<KnownText> addresses, List<KnownText> methods) {
        List<String> known = new ArrayList<>();
        for (KnownText method : methods) {
            known.add(method.isComplete() ? method.pattern().toUpperCase(Locale.ROOT) : "");
        }
        return addresses.size() > 1 && known.size() > 1 ? List.of("") : known;
    }
}
