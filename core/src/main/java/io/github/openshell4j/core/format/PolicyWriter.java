package io.github.openshell4j.core.format;

import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Middleware;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.ProcessPolicy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.text.Plural;
import io.github.openshell4j.core.yaml.YamlWriter;
import java.util.List;
import java.util.Map;

/** Writes a policy as YAML that reads back equal, with comments that say where each part came from. */
public final class PolicyWriter {
    private static final int MAX_COMMENTS = 6;

    private final YamlWriter out = new YamlWriter();
    private final Origins origins;

    private PolicyWriter(Origins origins) {
        this.origins = origins;
    }

    /**
     * The text of a policy file. Lists keep their order, maps are sorted, and absent fields are left out.
     *
     * @param header the comments that open the file, without their {@code #}
     */
    public static String write(SourcedPolicy sourced, List<String> header) {
        PolicyWriter writer = new PolicyWriter(sourced.origins());
        for (String line : header) {
            writer.out.comment(line);
        }
        writer.policy(sourced.policy());
        return writer.out.toString();
    }

    private void policy(Policy policy) {
        out.field("version", 1);
        if (policy.filesystem() != null) {
            out.begin("filesystem_policy")
                    .field("include_workdir", policy.filesystem().includeWorkdir());
            paths("read_only", policy.filesystem().readOnly());
            paths("read_write", policy.filesystem().readWrite());
            out.end();
        }
        if (policy.landlock() != null) {
            out.begin("landlock");
            cite(FieldPath.LANDLOCK);
            out.word("compatibility", policy.landlock().keyword()).end();
        }
        ProcessPolicy process = policy.process();
        if (!process.runAsUser().isEmpty() || !process.runAsGroup().isEmpty()) {
            out.begin("process");
            identity("run_as_user", process.runAsUser());
            identity("run_as_group", process.runAsGroup());
            out.end();
        }
        if (!policy.rules().isEmpty()) {
            out.begin("network_policies");
            for (Map.Entry<String, NetworkRule> rule : policy.rules().entrySet()) {
                rule(rule.getKey(), rule.getValue());
            }
            out.end();
        }
        if (!policy.middlewares().isEmpty()) {
            out.begin("network_middlewares");
            policy.middlewares().forEach(this::middleware);
            out.end();
        }
    }

    private void paths(String key, List<String> paths) {
        if (paths.isEmpty()) {
            return;
        }
        out.begin(key);
        for (int i = 0; i < paths.size(); i++) {
            cite(FieldPath.FILESYSTEM.key(key).index(i));
            out.item(paths.get(i));
        }
        out.end();
    }

    private void identity(String key, String value) {
        if (!value.isEmpty()) {
            cite(FieldPath.PROCESS.key(key));
            out.field(key, value);
        }
    }

    private void rule(String key, NetworkRule rule) {
        out.begin(key).fieldIfSet("name", rule.name());
        if (!rule.endpoints().isEmpty()) {
            out.begin("endpoints");
            for (int i = 0; i < rule.endpoints().size(); i++) {
                cite(FieldPath.endpoint(key, i));
                EndpointWriter.write(rule.endpoints().get(i), out);
            }
            out.end();
        }
        if (!rule.binaries().isEmpty()) {
            out.begin("binaries");
            for (int i = 0; i < rule.binaries().size(); i++) {
                out.beginItem().field("path", rule.binaries().get(i)).end();
                List<Origin> sources = origins.exactly(FieldPath.binary(key, i));
                if (!sources.isEmpty()) {
                    out.trailingComment(sources.get(0).toString());
                }
            }
            out.end();
        }
        out.end();
    }

    private void middleware(String key, Middleware stage) {
        cite(FieldPath.MIDDLEWARES.key(key));
        out.begin(key)
                .field("middleware", stage.implementation())
                .fieldIfSet("name", stage.name())
                .field("order", stage.order())
                .fieldIfSet("config", stage.config());
        if (stage.failOpen()) {
            out.word("on_error", "fail_open");
        }
        out.begin("endpoints")
                .fieldIfSet("include", stage.include())
                .fieldIfSet("exclude", stage.exclude())
                .end();
        out.end();
    }

    private void cite(FieldPath field) {
        List<Origin> sources = origins.exactly(field);
        for (Origin origin : sources.subList(0, Math.min(sources.size(), MAX_COMMENTS))) {
            out.comment(origin.toString());
        }
        int more = sources.size() - MAX_COMMENTS;
        if (more > 0) {
            out.comment("... and " + Plural.of(more, "more call site"));
        }
    }
}
