package io.github.openshell4j.cli.policy;

import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A known agent. What it needs is data: a policy with one rule, whose binaries are its usual places. */
enum Agent {
    CLAUDE_CODE,
    OPENCODE,
    CODEX;

    /** What it needs when installed at {@code binary} or, if that is null, at each of its usual places. */
    List<SourcedPolicy> needs(@Nullable String binary) {
        String resource = "agents/" + this + ".yaml";
        try (InputStream in = Objects.requireNonNull(Agent.class.getResourceAsStream(resource))) {
            Map.Entry<String, NetworkRule> rule = PolicyReader.parse(
                            TextFiles.read(in, resource, TextFiles.MIB), resource)
                    .policy()
                    .rules()
                    .entrySet()
                    .iterator()
                    .next();
            return (binary == null ? rule.getValue().binaries() : List.of(binary))
                    .stream()
                            .map(place -> new NetworkRule("", rule.getValue().endpoints(), List.of(place)))
                            .map(installed ->
                                    SourcedPolicy.of(Policy.EMPTY.withRules(Map.of(rule.getKey(), installed))))
                            .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
