package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.cli.logs.event.Event;
import java.util.LinkedHashMap;
import java.util.Map;

/** Counts events by a key and keeps the first of each, within a fixed amount of memory. */
final class Counter<K> {
    private static final int MAX_CHARACTERS = 2 << 20;

    /** The events of one key. */
    static final class Seen {
        final Event first;
        long count;

        private Seen(Event first) {
            this.first = first;
        }
    }

    private final Map<K, Seen> seen = new LinkedHashMap<>();
    private final int maxKeys;
    private long characters;

    Counter(int maxKeys) {
        this.maxKeys = maxKeys;
    }

    /** False if the key is new and there is no room for it. */
    boolean add(K key, Event event) {
        Seen known = seen.get(key);
        if (known == null) {
            if (seen.size() >= maxKeys || characters >= MAX_CHARACTERS) {
                return false;
            }
            characters += key.toString().length() + event.toString().length();
            known = new Seen(event);
            seen.put(key, known);
        }
        known.count++;
        return true;
    }

    boolean has(K key) {
        return seen.containsKey(key);
    }

    Map<K, Seen> all() {
        return seen;
    }
}
