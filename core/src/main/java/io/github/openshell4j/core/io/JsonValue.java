package io.github.openshell4j.core.io;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A parsed JSON value. Asking for a type that it does not have is an error that names the file and the key. */
public final class JsonValue {
    private final @Nullable Object value;
    private final String key;
    private final Location location;

    JsonValue(@Nullable Object value, String key, Location location) {
        this.value = value;
        this.key = key;
        this.location = location;
    }

    /** False for a null and for a key that is missing. */
    public boolean isPresent() {
        return value != null;
    }

    /** The value as plain maps, lists and scalars. */
    public @Nullable Object raw() {
        return value;
    }

    /** A member of this object; not present if either is missing. */
    public JsonValue get(String name) {
        Object member = value == null ? null : as(Map.class, "an object").get(name);
        return new JsonValue(member, key.isEmpty() ? name : key + "." + name, location);
    }

    /** The keys of this object; none if it is missing. */
    public List<String> keys() {
        Map<?, ?> object = value == null ? Map.of() : as(Map.class, "an object");
        return object.keySet().stream().map(String::valueOf).toList();
    }

    /** The items of this array; none if it is missing. */
    public List<JsonValue> items() {
        List<JsonValue> items = new ArrayList<>();
        for (Object item : value == null ? List.of() : as(List.class, "an array")) {
            items.add(new JsonValue(item, key + "[" + items.size() + "]", location));
        }
        return items;
    }

    /** The strings of this array; none if it is missing. */
    public List<String> strings() {
        return items().stream().map(JsonValue::string).toList();
    }

    public String string() {
        return as(String.class, "a string");
    }

    public String stringOr(String fallback) {
        return value == null ? fallback : string();
    }

    public long integer() {
        return value instanceof Integer small ? small.longValue() : as(Long.class, "an integer");
    }

    /** This boolean; false if it is missing. */
    public boolean isTrue() {
        return value != null && as(Boolean.class, "true or false");
    }

    /** The error for a value that is not {@code expected}, such as "a port". */
    public InvalidInputException mustBe(String expected) {
        String subject = key.isEmpty() ? "the value" : "`" + key + "`";
        return new InvalidInputException(
                Diagnostic.error(IoTag.MALFORMED_JSON, location, subject + " must be " + expected));
    }

    private <T> T as(Class<T> type, String expected) {
        if (value == null || !type.isInstance(value)) {
            throw mustBe(expected);
        }
        return type.cast(value);
    }
}
