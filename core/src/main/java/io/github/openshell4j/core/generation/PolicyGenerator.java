package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declaration.Egress;
import io.github.openshell4j.core.declaration.Declaration.FileGrant;
import io.github.openshell4j.core.declaration.Declaration.RunAs;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.ProcessPolicy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.PolicyTag;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.core.yaml.YamlTag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a project's declarations into its policy. */
public final class PolicyGenerator {
    /** Each host, program or request takes about five of the 100,000 nodes that OpenShell parses, or more. */
    private static final int MAX_ITEMS = 20_000;

    private PolicyGenerator() {}

    /**
     * The validated policy, with the origin of every part. It must not be used if an error was reported.
     *
     * @param declarations in the order of their files and lines, with those of included libraries last
     * @param base the policy that {@code [policy] base} names
     */
    public static SourcedPolicy generate(
            List<Declaration> declarations, Config config, @Nullable SourcedPolicy base, Diagnostics diagnostics) {
        Draft draft = new Draft(base == null ? SourcedPolicy.of(Policy.EMPTY) : base, diagnostics);
        List<Grant> grants =
                mayFit(declarations, diagnostics) ? Grants.declared(declarations, config, diagnostics) : List.of();
        Map<String, NetworkRule> rules = NetworkSection.build(grants, config, draft);
        FilesystemPolicy filesystem = FilesystemSection.build(
                Declarations.only(FileGrant.class, declarations), !rules.isEmpty(), config, draft);
        List<RunAs> identities = Declarations.only(RunAs.class, declarations);
        Policy written = draft.base().policy();
        ProcessPolicy process = new ProcessPolicy(
                identity("user", written.process().runAsUser(), identities, draft),
                identity("group", written.process().runAsGroup(), identities, draft));
        draft.citeBase(FieldPath.LANDLOCK);
        draft.citeBase(FieldPath.MIDDLEWARES);
        SourcedPolicy policy = new SourcedPolicy(
                new Policy(filesystem, written.landlock(), process, rules, written.middlewares()), draft.origins());

        for (Diagnostic fault : new LinkedHashSet<>(Validator.validate(policy))) {
            // A policy without paths is already an error, at the setting that causes it.
            if (fault.tag() != PolicyTag.UNCONFINED
                    || !policy.policy().filesystemOrDefault().readWrite().isEmpty()) {
                diagnostics.add(fault);
            }
        }
        if (!diagnostics.hasErrors()) {
            Interference.check(grants, Grants.written(draft.base()), config, diagnostics);
        }
        new Pitfalls(policy.policy(), diagnostics).check(declarations, grants);
        return policy;
    }

    private static boolean mayFit(List<Declaration> declarations, Diagnostics diagnostics) {
        Set<Object> items = new HashSet<>();
        for (Egress egress : Declarations.only(Egress.class, declarations)) {
            items.add(egress.endpoint().host());
            items.add(egress.binary());
            items.addAll(egress.endpoint().allow());
            items.addAll(egress.endpoint().deny());
            if (items.size() > MAX_ITEMS) {
                diagnostics.add(Diagnostic.error(
                                YamlTag.YAML_LIMIT,
                                egress.location(),
                                "more than " + MAX_ITEMS + " different hosts, programs and requests are declared")
                        .withHelp("declare fewer, with wildcards or `access` presets in their place"));
                return false;
            }
        }
        return true;
    }

    private static String identity(String kind, String inBase, List<RunAs> identities, Draft draft) {
        FieldPath field = FieldPath.PROCESS.key("run_as_" + kind);
        String identity = inBase;
        List<Origin> origins = new ArrayList<>(
                inBase.isEmpty() ? List.of() : draft.base().origins().of(field));
        for (RunAs declaration : identities) {
            String declared = kind.equals("user") ? declaration.user() : declaration.group();
            if (declared.isEmpty()) {
                continue;
            }
            if (identity.isEmpty() || identity.equals(declared)) {
                identity = declared;
                origins.add(declaration.origin());
            } else {
                String first = origins.isEmpty()
                        ? "the base policy"
                        : origins.get(0).location().fileAndLine();
                draft.diagnostics()
                        .add(Diagnostic.error(
                                        GenerationTag.CONFLICTING_IDENTITY,
                                        declaration.location(),
                                        "the " + kind + " is `" + declared + "` here, but `" + identity + "` at "
                                                + first)
                                .withHelp("a sandbox has one identity: keep one of them"));
            }
        }
        if (!origins.isEmpty()) {
            draft.cite(field, origins);
        }
        return identity;
    }
}
