package io.github.openshell4j.junit;

import io.github.openshell4j.core.evaluation.Decision;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.text.Printable;
import io.github.openshell4j.prover.Forbidden;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Verdict;
import java.util.List;
import org.opentest4j.AssertionFailedError;

/**
 * What a sandbox would enforce for the code as it is now: the generated policy, with the rules of its providers and
 * OpenShell's baseline paths. A test gets one as a parameter, if it or its class has {@link VerifyPolicy}.
 *
 * <pre>
 * policy.assertAllows(Action.request("POST", "https://api.stripe.com/v1/charges"))
 *         .assertDenies(Action.write("/etc/hosts"))
 *         .assertNeverGrants(Forbidden.host("api.stripe.com").method("DELETE"));
 * </pre>
 */
public final class SandboxPolicy {
    private final CompiledModule module;
    private final Prover prover;

    SandboxPolicy(CompiledModule module, Prover prover) {
        this.module = module;
        this.prover = prover;
    }

    /**
     * Whether the action would get through. One that breaks a rule in audit mode does. It fails rather than say no to a
     * request that a provider whose profile is not at hand may allow.
     */
    public boolean allows(Action action) {
        Action asked = action.orFrom(module.jvm());
        boolean allowed = asked.decide(module.effective().policy()).isAllowed();
        if (!allowed) {
            requireCertainDenial(asked);
        }
        return allowed;
    }

    /** Fails, with the reason, unless the action would get through. */
    public SandboxPolicy assertAllows(Action action) {
        return assertDecided(action.orFrom(module.jvm()), true);
    }

    /** Fails, with the declaration that grants it, if the action would get through. */
    public SandboxPolicy assertDenies(Action action) {
        assertDecided(action.orFrom(module.jvm()), false);
        requireCertainDenial(action.orFrom(module.jvm()));
        return this;
    }

    /** Fails unless it is proved that no binary can do anything that matches the pattern. */
    public SandboxPolicy assertNeverGrants(Forbidden pattern) {
        String subject = Printable.escape(describe(pattern));
        if (pattern instanceof Forbidden.Network) {
            requireAllRules("that the policy never grants " + subject);
        }
        return assertProved(
                prover.checkNeverGrants(module.withProviders(), pattern),
                "the policy grants " + subject,
                "that the policy never grants " + subject);
    }

    /**
     * Fails unless it is proved that the generated policy allows nothing that an earlier one does not. A policy file holds
     * no provider rules, so they are left out on both sides.
     *
     * @param file a policy, relative to the module's root
     */
    public SandboxPolicy assertNoNewAccessSince(String file) {
        SourcedPolicy earlier = PolicyReader.read(module.resolve(file), file);
        return assertProved(
                prover.checkNoNewAccess(module.policy(), earlier),
                "the policy has access that " + file + " lacks",
                "that the policy has no access that " + file + " lacks");
    }

    private SandboxPolicy assertDecided(Action action, boolean allowed) {
        SourcedPolicy effective = module.effective();
        Decision decision = action.decide(effective.policy());
        if (decision.isAllowed() != allowed) {
            List<Origin> origins = decision.decidedBy().stream()
                    .flatMap(field -> effective.origins().of(field).stream())
                    .toList();
            throw new AssertionFailedError("the policy " + (allowed ? "denies `" : "allows `")
                    + Printable.escape(action + "`: " + decision.reason()) + Reports.cite("\n  decided by ", origins));
        }
        return this;
    }

    private void requireCertainDenial(Action action) {
        if (action.isNetwork()) {
            requireAllRules("that the policy denies `" + Printable.escape(action + "`"));
        }
    }

    private void requireAllRules(String claim) {
        module.unseenRules(claim).ifPresent(report -> {
            throw new AssertionFailedError(report);
        });
    }

    private SandboxPolicy assertProved(Verdict verdict, String refutation, String claim) {
        if (!(verdict instanceof Verdict.Within within)) {
            throw new AssertionFailedError(Proofs.failure(verdict, refutation, claim));
        }
        if (!within.assumes().isEmpty()) {
            System.out.println(Proofs.success(claim, within));
        }
        return this;
    }

    private static String describe(Forbidden pattern) {
        if (pattern instanceof Forbidden.Files files) {
            return (files.onlyWrites() ? "writes" : "reads") + " under " + files.path();
        }
        Forbidden.Network network = (Forbidden.Network) pattern;
        return (network.method().isEmpty() ? "access to " : network.method() + " ")
                + network.host()
                + (network.port() == 0 ? "" : ":" + network.port())
                + network.path();
    }
}
