package io.github.openshell4j.core.policy;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A preset that stands for a list of allow entries. */
public enum Access implements Keyword {
    READ_ONLY,
    READ_WRITE,
    FULL;

    @Override
    public String keyword() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The allow entries this preset stands for under {@code protocol}. */
    public List<Entry> entries(@Nullable Protocol protocol) {
        if (protocol == Protocol.GRAPHQL) {
            return Entry.OPERATION_TYPES.subList(0, operationTypeCount()).stream()
                    .map(type -> Entry.graphql(type, "", List.of()))
                    .toList();
        }
        return methods(protocol == Protocol.WEBSOCKET).stream()
                .map(method -> Entry.http(method, "**"))
                .toList();
    }

    private int operationTypeCount() {
        return switch (this) {
            case READ_ONLY -> 1;
            case READ_WRITE -> 2;
            case FULL -> 3;
        };
    }

    private List<String> methods(boolean websocket) {
        return switch (this) {
            case READ_ONLY -> websocket ? List.of("GET") : List.of("GET", "HEAD", "OPTIONS");
            case READ_WRITE ->
                websocket
                        ? List.of("GET", Entry.WEBSOCKET_TEXT)
                        : List.of("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH");
            case FULL -> List.of("*");
        };
    }
}
