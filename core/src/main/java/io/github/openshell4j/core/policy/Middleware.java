package io.github.openshell4j.core.policy;

import io.github.openshell4j.core.text.Utf8Order;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stage that sees, and may rewrite, the requests to some hosts.
 *
 * @param implementation the {@code middleware} field
 * @param config free-form: maps, lists, strings, longs, doubles, booleans and nulls
 * @param failOpen whether {@code on_error} is {@code fail_open}
 */
public record Middleware(
        String implementation,
        String name,
        int order,
        Map<String, @Nullable Object> config,
        boolean failOpen,
        List<String> include,
        List<String> exclude) {
    public Middleware {
        config = Utf8Order.sorted(config);
        include = List.copyOf(include);
        exclude = List.copyOf(exclude);
    }
}
