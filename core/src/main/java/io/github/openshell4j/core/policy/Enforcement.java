package io.github.openshell4j.core.policy;

import java.util.Locale;

/** Whether a request that breaks an endpoint's rules is blocked, or only logged. */
public enum Enforcement implements Keyword {
    ENFORCE,
    AUDIT;

    @Override
    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }
}
