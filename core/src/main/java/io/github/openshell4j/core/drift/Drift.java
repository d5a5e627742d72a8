package io.github.openshell4j.core.drift;

import io.github.openshell4j.core.drift.Change.Kind;
import io.github.openshell4j.core.drift.Change.Section;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Landlock;
import io.github.openshell4j.core.policy.Middleware;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.ProcessPolicy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The changes that turn a committed policy into a generated one.
 *
 * <p>Order, rule keys and names, the grouping of endpoints and binaries into rules, and defaults that are spelt out do
 * not count. The comparison needs no solver and errs on one side only: policies without drift allow the same, while two
 * that differ just by a redundant grant do show a change.
 */
public final class Drift {
    private final SourcedPolicy committed;
    private final SourcedPolicy generated;

    /** Each change, with the edit that makes it. */
    private final Map<Change, UnaryOperator<Policy>> edits = new LinkedHashMap<>();

    private final NetworkDrift network = new NetworkDrift();

    /** Two policies that differ by one change, and hold only the rules that bear on it. */
    public record Step(Policy before, Policy after) {}

    private Drift(SourcedPolicy committed, SourcedPolicy generated) {
        this.committed = committed;
        this.generated = generated;
    }

    public static Drift between(SourcedPolicy committed, SourcedPolicy generated) {
        Drift drift = new Drift(committed, generated);
        if (!committed.policy().equals(generated.policy())) {
            drift.edits.putAll(drift.network.compare(committed, generated));
            drift.edits.putAll(FilesystemDrift.between(committed, generated));
            drift.compareProcess();
            drift.compareLandlock();
            drift.compareMiddlewares();
        }
        return drift;
    }

    /** Every change, in the order of {@link Section}. */
    public List<Change> changes() {
        return List.copyOf(edits.keySet());
    }

    /** The sections that differ only because they were added to the committed file by hand: no directive says them. */
    public List<Section> unmanaged() {
        return edits.keySet().stream()
                .filter(this::isUnmanaged)
                .map(Change::section)
                .distinct()
                .toList();
    }

    /** The changes outside the {@link #unmanaged} sections. */
    public List<Change> managedChanges() {
        return edits.keySet().stream().filter(change -> !isUnmanaged(change)).toList();
    }

    /** The committed policy before and after this change alone, from which a prover can tell whether it widens. */
    public Step isolate(Change change) {
        UnaryOperator<Policy> edit = edits.get(change);
        if (edit == null) {
            throw new IllegalArgumentException("not a change of this drift: " + change);
        }
        Policy before = change.section() == Section.MIDDLEWARES
                ? committed.policy()
                : network.bearingOn(change, committed.policy());
        return new Step(before, edit.apply(before));
    }

    private boolean isUnmanaged(Change change) {
        return switch (change.section()) {
            case LANDLOCK -> generated.policy().landlock() == null;
            case MIDDLEWARES -> generated.policy().middlewares().isEmpty();
            default -> false;
        };
    }

    private void compareProcess() {
        ProcessPolicy was = committed.policy().process();
        ProcessPolicy now = generated.policy().process();
        compareIdentity(
                "run_as_user", was.runAsUser(), now.runAsUser(), new ProcessPolicy(now.runAsUser(), was.runAsGroup()));
        compareIdentity(
                "run_as_group",
                was.runAsGroup(),
                now.runAsGroup(),
                new ProcessPolicy(was.runAsUser(), now.runAsGroup()));
    }

    private void compareIdentity(String field, String was, String now, ProcessPolicy edited) {
        if (!was.equals(now)) {
            String detail =
                    field + " from " + (was.isEmpty() ? "unset" : was) + " to " + (now.isEmpty() ? "unset" : now);
            edits.put(
                    new Change(
                            Kind.CHANGED,
                            Section.PROCESS,
                            field,
                            detail,
                            origins(!now.isEmpty(), FieldPath.PROCESS.key(field))),
                    p -> new Policy(p.filesystem(), p.landlock(), edited, p.rules(), p.middlewares()));
        }
    }

    private void compareLandlock() {
        Landlock was = committed.policy().landlockOrDefault();
        Landlock now = generated.policy().landlockOrDefault();
        if (was != now) {
            boolean isGenerated = generated.policy().landlock() != null;
            Change change = new Change(
                    Kind.of(committed.policy().landlock() != null, isGenerated),
                    Section.LANDLOCK,
                    Section.LANDLOCK.keyword(),
                    "landlock from " + was.keyword() + " to " + now.keyword(),
                    origins(isGenerated, FieldPath.LANDLOCK));
            edits.put(change, p -> new Policy(p.filesystem(), now, p.process(), p.rules(), p.middlewares()));
        }
    }

    private void compareMiddlewares() {
        Map<String, Middleware> was = committed.policy().middlewares();
        Map<String, Middleware> now = generated.policy().middlewares();
        Set<String> keys = new TreeSet<>(Utf8Order.INSTANCE);
        keys.addAll(was.keySet());
        keys.addAll(now.keySet());
        for (String key : keys) {
            Middleware old = was.get(key);
            Middleware stage = now.get(key);
            if (old == null || stage == null || !Canonical.of(old).equals(Canonical.of(stage))) {
                Change change = new Change(
                        Kind.of(old != null, stage != null),
                        Section.MIDDLEWARES,
                        key,
                        "middleware " + key,
                        origins(stage != null, FieldPath.MIDDLEWARES.key(key)));
                edits.put(change, p -> withMiddleware(p, key, stage));
            }
        }
    }

    private static Policy withMiddleware(Policy policy, String key, @Nullable Middleware stage) {
        Map<String, Middleware> stages = new HashMap<>(policy.middlewares());
        stages.compute(key, (unused, old) -> stage);
        return new Policy(policy.filesystem(), policy.landlock(), policy.process(), policy.rules(), stages);
    }

    private List<Origin> origins(boolean isGenerated, FieldPath field) {
        return (isGenerated ? generated : committed).origins().of(field);
    }
}
