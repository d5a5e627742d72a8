package io.github.openshell4j.core.format;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.PolicyTag;
import io.github.openshell4j.core.yaml.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and gathers the fields that only a maximum may have. */
final class MaximumFields {
    static final String REVIEW_ADVICE = "only a maximum may have `review`, on an endpoint or inside `allow`";

    private final Map<FieldPath, String> reviews = new LinkedHashMap<>();
    private Maximum.@Nullable Metadata metadata;

    static List<String> with(List<String> fields, String extra) {
        List<String> all = new ArrayList<>(fields);
        all.add(extra);
        return List.copyOf(all);
    }

    Maximum complete(SourcedPolicy ceiling) {
        return new Maximum(ceiling, metadata, reviews);
    }

    void readMetadata(Field block) {
        block.allowOnly(List.of("policy_id", "version", "allowed_modes", "default_mode", "audit_label"));
        if (!block.isMap()) {
            return;
        }
        Field id = block.require("policy_id");
        String policyId = id.string();
        if (policyId.isBlank() && id.is(policyId)) {
            id.reject(PolicyTag.INVALID_MAXIMUM, "`policy_id` is blank", "name this maximum");
        }
        long version = block.require("version").integer(1, Long.MAX_VALUE);
        List<Maximum.Mode> allowed = modes(block.require("allowed_modes"));
        Field initial = block.require("default_mode");
        Maximum.Mode defaultMode = mode(initial);
        String auditLabel = block.get("audit_label").string();
        if (defaultMode == null || allowed.isEmpty()) {
            return;
        }
        if (!allowed.contains(defaultMode)) {
            initial.reject(
                    PolicyTag.INVALID_MAXIMUM,
                    "`default_mode` is `" + defaultMode.keyword() + "`, which is not in `allowed_modes`",
                    "add it there, or choose another");
        }
        metadata = new Maximum.Metadata(policyId, version, allowed, defaultMode, auditLabel);
    }

    private static List<Maximum.Mode> modes(Field list) {
        List<Field> items = list.items();
        if (list.isList() && items.isEmpty()) {
            list.reject(PolicyTag.INVALID_MAXIMUM, "`allowed_modes` is empty", "list `ask`, `auto` or both");
        }
        List<Maximum.Mode> modes = new ArrayList<>();
        for (Field item : items) {
            Maximum.Mode mode = mode(item);
            if (mode != null) {
                modes.add(mode);
            }
        }
        return modes;
    }

    private static Maximum.@Nullable Mode mode(Field mode) {
        if (mode.is("")) {
            mode.reject(PolicyTag.INVALID_MAXIMUM, "a mode cannot be empty", "use `ask` or `auto`");
        }
        return mode.keyword(Maximum.Mode.values());
    }

    void readReviews(Field written, Endpoint endpoint) {
        mark(written.path(), written.get("review"));
        Field rules = written.get("rules");
        for (Field item : rules.isList() ? rules.items() : List.<Field>of()) {
            Field review = item.get("allow").get("review");
            if (mark(item.path(), review)
                    && !(endpoint.isInspected() && endpoint.isEnforced() && !endpoint.tlsSkip())) {
                review.reject(
                        PolicyTag.INVALID_MAXIMUM,
                        "an entry is marked for review, but its endpoint does not enforce entries",
                        "set a `protocol` and `enforcement: enforce` with no `tls: skip`, or mark the whole endpoint");
            }
        }
    }

    private boolean mark(FieldPath grant, Field review) {
        review.allowOnly(List.of("required", "reason"));
        boolean required = review.require("required").bool(false);
        String reason = review.get("reason").string();
        if (required) {
            reviews.put(grant, reason);
        }
        return required;
    }
}
