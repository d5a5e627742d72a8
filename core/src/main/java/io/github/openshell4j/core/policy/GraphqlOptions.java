package io.github.openshell4j.core.policy;

import io.github.openshell4j.core.text.Utf8Order;
import java.util.Map;

/**
 * An endpoint's GraphQL settings.
 *
 * @param allowRegistered whether {@code persisted_queries} is {@code allow_registered}
 * @param registry {@code graphql_persisted_queries}, by hash or id
 * @param maxBodyBytes 0 for the default
 */
public record GraphqlOptions(boolean allowRegistered, Map<String, Operation> registry, long maxBodyBytes) {
    public static final GraphqlOptions DEFAULT = new GraphqlOptions(false, Map.of(), 0);

    public GraphqlOptions {
        registry = Utf8Order.sorted(registry);
    }
}
