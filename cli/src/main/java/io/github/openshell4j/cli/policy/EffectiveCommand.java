package io.github.openshell4j.cli.policy;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.effective.AttachedProvider;
import io.github.openshell4j.core.effective.EffectivePolicy;
import io.github.openshell4j.core.effective.EffectivePolicy.Source;
import io.github.openshell4j.core.format.PolicyWriter;
import io.github.openshell4j.core.io.IoTag;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.Role;
import io.github.openshell4j.core.yaml.Document;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code effective}: what a sandbox will really enforce, and where each part came from. */
@Command(
        name = "effective",
        description = {
            "Print the policy that a sandbox would enforce, with the origin of each part.",
            "The first of the global, sandbox, image and default policies is used whole."
                    + " Providers' rules and the baseline paths are added to it."
        },
        exitCodeList = {"0:the sandbox would start", "1:it would not", "2:a file cannot be read"},
        footer = {
            "openshell4j effective --policy openshell/policy.yaml --provider profiles/github.yaml",
            "openshell4j effective --from-code --image-root rootfs"
        })
public final class EffectiveCommand extends SandboxCommand {
    @Option(
            names = "--from-code",
            description = "Take the sandbox's policy and its providers from this project's code.")
    private boolean fromCode;

    @Override
    protected List<Format> formats() {
        return List.of(Format.HUMAN, Format.JSON);
    }

    @Override
    protected int run() {
        Map<Source, String> files = policyFiles();
        Map<Source, Supplier<SourcedPolicy>> policies = policies(Role.AUTHORED);
        List<AttachedProvider> declared = List.of();
        if (fromCode) {
            if (hasPolicyOption()) {
                throw usageError("`--from-code` cannot be given with `--policy`");
            }
            Code code = code("give `--root`");
            files.put(Source.SANDBOX, "generated from the code");
            policies.put(Source.SANDBOX, code::policy);
            declared = code.providers();
        }
        List<AttachedProvider> providers = providers(declared);
        EffectivePolicy effective;
        try {
            effective = EffectivePolicy.resolve(policies, providers, existsInImage());
        } catch (InvalidInputException e) {
            if (e.errors().get(0).tag() == IoTag.UNREADABLE_FILE) {
                throw e;
            }
            refuse(e.errors());
            return Exit.FINDINGS;
        }
        print(effective, files, notes(effective, files, providers));
        return Exit.CLEAN;
    }

    private List<String> notes(EffectivePolicy effective, Map<Source, String> files, List<AttachedProvider> providers) {
        List<String> notes = new ArrayList<>();
        notes.add("In force: " + describe(effective.source(), files.get(effective.source())) + ".");
        files.forEach((source, name) -> {
            if (source != effective.source()) {
                notes.add("Not used: " + describe(source, name) + ".");
            }
        });
        if (effective.source() == Source.GLOBAL && !providers.isEmpty()) {
            notes.add("Under a global policy, providers add no rules.");
        }
        if (!knowsImage() && !effective.policy().policy().rules().isEmpty()) {
            notes.add("Each baseline path is taken to exist in the image; --image-root checks that.");
        }
        return notes;
    }

    private void print(EffectivePolicy effective, Map<Source, String> files, List<String> notes) {
        if (format() == Format.HUMAN) {
            report(err(), effective.warnings());
            out().document(PolicyWriter.write(effective.policy(), notes));
            return;
        }
        String yaml = PolicyWriter.write(SourcedPolicy.of(effective.policy().policy()), List.of());
        out().json(Json.object(
                "starts", true,
                "source", effective.source().name().toLowerCase(Locale.ROOT),
                "file", fromCode && effective.source() == Source.SANDBOX ? null : files.get(effective.source()),
                "notes", notes,
                "policy", Document.parse(yaml, "the effective policy").root().freeForm(),
                "origins", origins(effective.policy()),
                "diagnostics", Reports.diagnostics(effective.warnings())));
    }

    /** The origins of each path, setting, endpoint, binary and middleware, by its place in the printed policy. */
    private static Map<String, Object> origins(SourcedPolicy sourced) {
        Policy policy = sourced.policy();
        List<FieldPath> parts = new ArrayList<>();
        addItems(FieldPath.READ_ONLY, policy.filesystemOrDefault().readOnly(), parts);
        addItems(FieldPath.READ_WRITE, policy.filesystemOrDefault().readWrite(), parts);
        parts.addAll(List.of(
                FieldPath.LANDLOCK, FieldPath.PROCESS.key("run_as_user"), FieldPath.PROCESS.key("run_as_group")));
        policy.rules().forEach((key, rule) -> {
            addItems(FieldPath.RULES.key(key).key("endpoints"), rule.endpoints(), parts);
            addItems(FieldPath.RULES.key(key).key("binaries"), rule.binaries(), parts);
        });
        policy.middlewares().keySet().forEach(key -> parts.add(FieldPath.MIDDLEWARES.key(key)));
        Map<String, Object> origins = new LinkedHashMap<>();
        for (FieldPath part : parts) {
            if (!sourced.origins().exactly(part).isEmpty()) {
                origins.put(part.toString(), Reports.origins(sourced.origins().exactly(part)));
            }
        }
        return origins;
    }

    private static void addItems(FieldPath list, List<?> items, List<FieldPath> parts) {
        IntStream.range(0, items.size()).mapToObj(list::index).forEach(parts::add);
    }

    private void refuse(List<Diagnostic> errors) {
        if (format() == Format.JSON) {
            out().json(Json.object("starts", false, "diagnostics", Reports.diagnostics(errors)));
        } else {
            report(err(), errors);
            err().line(Icon.FAILURE, "the sandbox would not start");
        }
    }
}
