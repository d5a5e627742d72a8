package io.github.openshell4j.cli.generate;

import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.provider.Providers;
import io.github.openshell4j.core.text.Plural;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The size of what was generated. {@code binaries} counts a path once for each rule that has it. */
record Stats(
        int directives, int rules, int endpoints, int binaries, int reads, int writes, int providers, int unmapped) {
    static Stats of(int directives, Policy policy, Providers providers) {
        int endpoints = 0;
        int binaries = 0;
        for (NetworkRule rule : policy.rules().values()) {
            endpoints += rule.endpoints().size();
            binaries += rule.binaries().size();
        }
        FilesystemPolicy files = policy.filesystemOrDefault();
        return new Stats(
                directives,
                policy.rules().size(),
                endpoints,
                binaries,
                files.readOnly().size(),
                files.readWrite().size(),
                providers.instances().size(),
                providers.unmapped().size());
    }

    String human() {
        return Plural.of(rules, "network rule") + ", " + Plural.of(reads + writes, "path") + " (" + writes
                + " writable) and " + Plural.of(providers, "provider") + " from "
                + Plural.of(directives, "declaration");
    }

    String compact() {
        return "generated: " + directives + " directive(s) -> " + rules + " network rule(s), " + endpoints
                + " endpoint(s), " + binaries + " binary path(s), fs read " + reads + " / write " + writes + ", "
                + providers + " provider(s) (" + unmapped + " unmapped)";
    }

    Map<String, @Nullable Object> json() {
        return Json.object(
                "directives", directives,
                "network_rules", rules,
                "endpoints", endpoints,
                "binaries", binaries,
                "fs_read", reads,
                "fs_write", writes,
                "providers", providers,
                "unmapped_providers", unmapped);
    }
}
