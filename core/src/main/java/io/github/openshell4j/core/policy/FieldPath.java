package io.github.openshell4j.core.policy;

import java.util.List;

/**
 * The address of a part of a policy file, such as {@code network_policies.github.endpoints[0].rules[1]}.
 *
 * @param steps keys, as strings, and list indexes, as integers
 */
public record FieldPath(List<Object> steps) implements Comparable<FieldPath> {
    public static final FieldPath ROOT = new FieldPath(List.of());
    public static final FieldPath FILESYSTEM = ROOT.key("filesystem_policy");
    public static final FieldPath INCLUDE_WORKDIR = FILESYSTEM.key("include_workdir");
    public static final FieldPath READ_ONLY = FILESYSTEM.key("read_only");
    public static final FieldPath READ_WRITE = FILESYSTEM.key("read_write");
    public static final FieldPath LANDLOCK = ROOT.key("landlock");
    public static final FieldPath PROCESS = ROOT.key("process");
    public static final FieldPath RULES = ROOT.key("network_policies");
    public static final FieldPath MIDDLEWARES = ROOT.key("network_middlewares");

    public FieldPath {
        steps = List.copyOf(steps);
    }

    public static FieldPath endpoint(String rule, int index) {
        return RULES.key(rule).key("endpoints").index(index);
    }

    public static FieldPath binary(String rule, int index) {
        return RULES.key(rule).key("binaries").index(index);
    }

    public FieldPath key(String key) {
        return then(key);
    }

    public FieldPath index(int index) {
        return then(index);
    }

    /** The part that holds this one; the root holds itself. */
    public FieldPath parent() {
        return steps.isEmpty() ? this : new FieldPath(steps.subList(0, steps.size() - 1));
    }

    private FieldPath then(Object step) {
        Object[] longer = steps.toArray(new Object[steps.size() + 1]);
        longer[steps.size()] = step;
        return new FieldPath(List.of(longer));
    }

    /** Step by step, with indexes before keys. It keeps a hash map quick when a file's keys share a hash code. */
    @Override
    public int compareTo(FieldPath other) {
        for (int i = 0; i < Math.min(steps.size(), other.steps.size()); i++) {
            int order = compare(steps.get(i), other.steps.get(i));
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(steps.size(), other.steps.size());
    }

    private static int compare(Object left, Object right) {
        if (left instanceof Integer index) {
            return right instanceof Integer otherIndex ? index.compareTo(otherIndex) : -1;
        }
        return right instanceof String key ? left.toString().compareTo(key) : 1;
    }

    // Written out: the generated pair is linked at run time, which takes a cold JVM longer than reading a policy.
    @Override
    public boolean equals(Object other) {
        return other instanceof FieldPath path && steps.equals(path.steps);
    }

    @Override
    public int hashCode() {
        return steps.hashCode();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Object step : steps) {
            text.append(step instanceof Integer ? "[" + step + "]" : text.isEmpty() ? step : "." + step);
        }
        return text.toString();
    }
}
