package io.github.openshell4j.core.policy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A constant of one of the schema's closed sets. */
public interface Keyword {
    /** How the constant is written in a policy. */
    String keyword();

    /** The constant that is written exactly as {@code text}. */
    static <K extends Keyword> Optional<K> parse(K[] constants, String text) {
        for (K constant : constants) {
            if (constant.keyword().equals(text)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }

    /** How each of the constants is written. */
    static List<String> spellings(Keyword[] constants) {
        List<String> spellings = new ArrayList<>();
        for (Keyword constant : constants) {
            spellings.add(constant.keyword());
        }
        return List.copyOf(spellings);
    }
}
