package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Tag;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks a policy against the rules that OpenShell's parser, gateway and sandbox apply between them. */
public final class Validator {
    /** How the key of each rule that the gateway adds for a provider begins. */
    public static final String PROVIDER_RULE_PREFIX = "_provider_";

    /** The longest path in a policy. */
    public static final int MAX_PATH_BYTES = 4096;

    /** The highest id of a user or group. */
    public static final long MAX_ID = 4_294_967_294L;

    private static final Set<Tag> LOOPHOLES =
            Set.of(PolicyTag.NOT_RESTRICTED, PolicyTag.NARROW_DENY, PolicyTag.NEVER_MATCHES);

    private Validator() {}

    /** The errors and warnings of a policy that is meant for a sandbox, located through its origins. */
    public static List<Diagnostic> validate(SourcedPolicy policy) {
        return validate(policy, Role.AUTHORED, Set.of());
    }

    /**
     * The errors and warnings of a policy.
     *
     * @param damaged the parts that could not be read whole; what seems to be missing from them is not reported
     */
    public static List<Diagnostic> validate(SourcedPolicy policy, Role role, Set<FieldPath> damaged) {
        Findings findings = new Findings(policy.origins(), damaged);
        check(policy.policy(), role, findings);
        policy.policy().rules().forEach((key, rule) -> RuleWarnings.check(key, rule, findings));
        return findings.list();
    }

    /** As {@link #validate(SourcedPolicy, Role, Set)}, without the warnings or the work of finding them. */
    public static List<Diagnostic> errors(SourcedPolicy policy, Role role, Set<FieldPath> damaged) {
        Findings findings = new Findings(policy.origins(), damaged);
        check(policy.policy(), role, findings);
        return findings.errors();
    }

    /** The warnings by which a valid maximum may allow more than it seems to, so that a proof says less. */
    public static List<Diagnostic> loopholes(Maximum maximum) {
        Findings findings = new Findings(maximum.ceiling().origins(), Set.of());
        maximum.ceiling().policy().rules().forEach((key, rule) -> RuleWarnings.check(key, rule, findings));
        return findings.list().stream()
                .filter(warning -> LOOPHOLES.contains(warning.tag()))
                .toList();
    }

    /** The errors of one endpoint by itself, which stands at {@code field}. */
    public static List<Diagnostic> errors(Endpoint endpoint, FieldPath field, Origins origins, Set<FieldPath> damaged) {
        Findings findings = new Findings(origins, damaged);
        EndpointChecks.check(new Site(endpoint, field), findings);
        return findings.errors();
    }

    private static void check(Policy policy, Role role, Findings findings) {
        StartupChecks.check(policy, role, findings);
        List<Site> sound = new ArrayList<>();
        for (Map.Entry<String, NetworkRule> rule : policy.rules().entrySet()) {
            String key = rule.getKey();
            if (role == Role.AUTHORED && key.startsWith(PROVIDER_RULE_PREFIX)) {
                findings.error(
                        FieldPath.RULES.key(key),
                        PolicyTag.RESERVED_RULE_KEY,
                        "the key `" + key + "` is reserved for the rules that providers add",
                        "rename the rule; if it was read back from a sandbox, remove it, as the gateway adds it again");
            }
            List<String> binaries = rule.getValue().binaries();
            for (int i = 0; i < binaries.size(); i++) {
                PatternLimits.check(binaries.get(i), FieldPath.binary(key, i), findings);
            }
            List<Endpoint> endpoints = rule.getValue().endpoints();
            for (int i = 0; i < endpoints.size(); i++) {
                Site site = new Site(endpoints.get(i), FieldPath.endpoint(key, i));
                EndpointChecks.check(site, findings);
                if (findings.isSound(site.field())) {
                    sound.add(site);
                }
            }
        }
        Overlaps.check(sound, findings);
        MiddlewareChecks.check(policy.middlewares(), sound, findings);
    }
}
