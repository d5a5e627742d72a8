package io.github.openshell4j.core.policy;

import java.util.Locale;

/** What a sandbox does when the kernel cannot confine its files: run unconfined, or refuse to start. */
public enum Landlock implements Keyword {
    BEST_EFFORT,
    HARD_REQUIREMENT;

    @Override
    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }
}
