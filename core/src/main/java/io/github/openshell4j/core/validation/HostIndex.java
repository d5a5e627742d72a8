package io.github.openshell4j.core.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the host patterns that may overlap a given one. It is a tree of labels from the right, which works because only
 * a valid host's first label can span dots or be partly a wildcard.
 */
public final class HostIndex<T> {
    private static final int COST_OF_A_DOMAIN = 100;

    private final Effort effort;
    private final Domain root;

    private final class Domain {
        final Map<String, Domain> below = new TreeMap<>();
        final AffixIndex<T> byFirstLabel = new AffixIndex<>(effort);
        final List<T> atAnyDepth = new ArrayList<>();
    }

    public HostIndex() {
        this(new Effort());
    }

    HostIndex(Effort effort) {
        this.effort = effort;
        this.root = new Domain();
    }

    public void add(String host, T value) {
        String[] labels = host.split("\\.", -1);
        Domain domain = root;
        for (int i = labels.length - 1; i > 0; i--) {
            effort.spend(domain.below.containsKey(labels[i]) ? 1 : COST_OF_A_DOMAIN);
            domain = domain.below.computeIfAbsent(labels[i], unused -> new Domain());
        }
        if (labels[0].equals("**")) {
            domain.atAnyDepth.add(value);
        } else {
            domain.byFirstLabel.add(start(labels[0]), end(labels[0]), value);
        }
    }

    /** The values of all patterns that overlap this one, and maybe of a few more. */
    public List<T> candidates(String host) {
        String[] labels = host.split("\\.", -1);
        List<T> candidates = new ArrayList<>();
        List<Domain> level = List.of(root);
        for (int i = labels.length - 1; !level.isEmpty(); i--) {
            String label = labels[Math.max(i, 0)];
            List<Domain> next = new ArrayList<>();
            for (Domain domain : level) {
                effort.spend(1 + domain.atAnyDepth.size());
                candidates.addAll(domain.atAnyDepth);
                if (i <= 0) {
                    candidates.addAll(domain.byFirstLabel.candidates(start(label), end(label)));
                }
                if (label.equals(i > 0 ? "*" : "**")) {
                    next.addAll(domain.below.values());
                } else if (i > 0) {
                    addIfPresent(domain.below.get(label), next);
                    addIfPresent(domain.below.get("*"), next);
                }
            }
            level = next;
        }
        return candidates;
    }

    private void addIfPresent(@Nullable Domain domain, List<Domain> domains) {
        if (domain != null) {
            domains.add(domain);
        }
    }

    private static String start(String label) {
        return label.contains("*") ? label.substring(0, label.indexOf('*')) : label;
    }

    private static String end(String label) {
        return label.substring(label.lastIndexOf('*') + 1);
    }
}
