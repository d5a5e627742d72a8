package io.github.openshell4j.core.policy;

import io.github.openshell4j.core.text.Utf8Order;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A sandbox policy.
 *
 * @param rules {@code network_policies}, by key
 * @param middlewares {@code network_middlewares}, by key
 */
public record Policy(
        @Nullable FilesystemPolicy filesystem,
        @Nullable Landlock landlock,
        ProcessPolicy process,
        Map<String, NetworkRule> rules,
        Map<String, Middleware> middlewares) {
    /** The policy of a file that says only {@code version: 1}. */
    public static final Policy EMPTY = new Policy(null, null, ProcessPolicy.UNSET, Map.of(), Map.of());

    public Policy {
        rules = Utf8Order.sorted(rules);
        middlewares = Utf8Order.sorted(middlewares);
    }

    /** The filesystem section, or what its absence means. */
    public FilesystemPolicy filesystemOrDefault() {
        return filesystem == null ? FilesystemPolicy.WORKDIR_ONLY : filesystem;
    }

    /** The Landlock mode, or what its absence means. */
    public Landlock landlockOrDefault() {
        return landlock == null ? Landlock.BEST_EFFORT : landlock;
    }

    public Policy withFilesystem(@Nullable FilesystemPolicy filesystem) {
        return new Policy(filesystem, landlock, process, rules, middlewares);
    }

    public Policy withRules(Map<String, NetworkRule> rules) {
        return new Policy(filesystem, landlock, process, rules, middlewares);
    }
}
