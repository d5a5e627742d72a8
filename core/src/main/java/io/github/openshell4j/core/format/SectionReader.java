package io.github.openshell4j.core.format;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Landlock;
import io.github.openshell4j.core.policy.Middleware;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.ProcessPolicy;
import io.github.openshell4j.core.validation.PolicyTag;
import io.github.openshell4j.core.yaml.Field;
import io.github.openshell4j.core.yaml.YamlTag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a policy's sections. */
final class SectionReader {
    private static final List<String> SECTIONS =
            List.of("version", "filesystem_policy", "landlock", "process", "network_policies", "network_middlewares");
    private static final Map<String, String> SECTION_ADVICE = Map.of(
            "filesystem", "did you mean `filesystem_policy`?",
            "network", "did you mean `network_policies`?",
            "metadata", "only a maximum may have `metadata`; OpenShell refuses it in a sandbox's policy");
    private static final Map<String, String> PROCESS_ADVICE =
            Map.of("user", "did you mean `run_as_user`?", "group", "did you mean `run_as_group`?");

    private SectionReader() {}

    /** The policy; {@code maximum} is null unless the file may have a maximum's extra fields. */
    static Policy policy(Field root, @Nullable MaximumFields maximum) {
        if (maximum == null) {
            root.allowOnly(SECTIONS, SECTION_ADVICE);
        } else {
            root.allowOnly(MaximumFields.with(SECTIONS, "metadata"), SECTION_ADVICE);
            maximum.readMetadata(root.get("metadata"));
        }
        if (root.isMap() && !root.has("version")) {
            root.reject(YamlTag.MISSING_FIELD, "the file has no `version`", "start a policy with `version: 1`");
        }
        root.get("version").integer(1, 1);
        return new Policy(
                filesystem(root.get("filesystem_policy")),
                landlock(root.get("landlock")),
                process(root.get("process")),
                rules(root.get("network_policies"), maximum),
                middlewares(root.get("network_middlewares")));
    }

    private static @Nullable FilesystemPolicy filesystem(Field section) {
        if (!section.isPresent()) {
            return null;
        }
        section.allowOnly(List.of("include_workdir", "read_only", "read_write"));
        return new FilesystemPolicy(
                section.get("include_workdir").bool(false),
                section.get("read_only").strings(),
                section.get("read_write").strings());
    }

    private static @Nullable Landlock landlock(Field section) {
        section.allowOnly(List.of("compatibility"));
        return section.get("compatibility").keyword(Landlock.values());
    }

    private static ProcessPolicy process(Field section) {
        section.allowOnly(List.of("run_as_user", "run_as_group"), PROCESS_ADVICE);
        return new ProcessPolicy(
                section.get("run_as_user").string(), section.get("run_as_group").string());
    }

    private static Map<String, NetworkRule> rules(Field section, @Nullable MaximumFields maximum) {
        Map<String, NetworkRule> rules = new HashMap<>();
        for (String key : section.keys()) {
            Field rule = section.get(key);
            rule.allowOnly(List.of("name", "endpoints", "binaries"));
            List<Endpoint> endpoints = new ArrayList<>();
            for (Field endpoint : rule.get("endpoints").items()) {
                endpoints.add(EndpointReader.inPolicy(endpoint, maximum));
            }
            List<String> binaries = new ArrayList<>();
            for (Field binary : rule.get("binaries").items()) {
                binaries.add(binary(binary));
            }
            rules.put(key, new NetworkRule(rule.get("name").string(), endpoints, binaries));
        }
        return rules;
    }

    private static String binary(Field binary) {
        if (!binary.isMap()) {
            binary.reject(
                    YamlTag.WRONG_TYPE, "an item of `binaries` must be a map", "write it as `- path: /usr/bin/curl`");
            return "";
        }
        if (binary.has("harness")) {
            binary.rejectKey(
                    "harness",
                    PolicyTag.REMOVED_SETTING,
                    "`harness` was removed in OpenShell 0.1.0",
                    "delete the `harness` field and keep `path`");
        } else {
            binary.allowOnly(List.of("path"));
        }
        return binary.require("path").string();
    }

    private static Map<String, Middleware> middlewares(Field section) {
        Map<String, Middleware> middlewares = new HashMap<>();
        for (String key : section.keys()) {
            Field stage = section.get(key);
            stage.allowOnly(List.of("middleware", "name", "order", "config", "on_error", "endpoints"));
            Field hosts = stage.get("endpoints");
            hosts.allowOnly(List.of("include", "exclude"));
            middlewares.put(
                    key,
                    new Middleware(
                            stage.require("middleware").string(),
                            stage.get("name").string(),
                            (int) stage.get("order").integer(Integer.MIN_VALUE, Integer.MAX_VALUE),
                            stage.get("config").freeForm(),
                            stage.get("on_error")
                                    .oneOf(List.of("fail_closed", "fail_open"))
                                    .equals("fail_open"),
                            hosts.get("include").strings(),
                            hosts.get("exclude").strings()));
        }
        return middlewares;
    }
}
