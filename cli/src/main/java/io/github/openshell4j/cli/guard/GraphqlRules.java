package io.github.openshell4j.cli.guard;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The operations that Guard lets through: each kind, with each of the names and any of the fields.
 *
 * @param names empty for any
 * @param rootFields empty for any
 */
record GraphqlRules(boolean allowMutations, List<String> names, List<String> rootFields) {
    static final GraphqlRules ANY_QUERY = new GraphqlRules(false, List.of(), List.of());

    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w{0,63}");

    /** Converts a GraphQL endpoint. */
    static GraphqlRules of(Endpoint endpoint, FieldPath field, Report report) {
        FieldPath source = field.key(endpoint.access() == null ? "rules" : "access");
        List<Entry> entries = endpoint.grants();
        boolean expressible = true;
        for (int i = 0; i < entries.size(); i++) {
            expressible &= isExpressible(
                    entries.get(i), endpoint.access() == null ? source.index(i).key("allow") : source, report);
        }
        List<String> names =
                entries.stream().map(Entry::operationName).distinct().sorted().toList();
        boolean anyField = entries.stream().anyMatch(entry -> entry.fields().isEmpty());
        GraphqlRules rules = new GraphqlRules(
                entries.stream().anyMatch(entry -> entry.operationType().equals("mutation")),
                names.contains("") ? List.of() : names,
                anyField
                        ? List.of()
                        : entries.stream()
                                .flatMap(entry -> entry.fields().stream())
                                .distinct()
                                .sorted()
                                .toList());
        report.requireAtMost(GuardPolicy.MAX_LIST_ITEMS, rules.names, source, "operation names");
        report.requireAtMost(GuardPolicy.MAX_LIST_ITEMS, rules.rootFields, source, "root fields");
        if (expressible
                && report.require(
                        names.size() == 1 || !names.contains(""),
                        source,
                        "Guard cannot mix named and unnamed operations")
                && report.require(
                        rules.isGrantedBy(entries),
                        source,
                        "Guard always allows queries, and each kind with each name and field, which is more than these rules do")) {
            report.converted(source, "l7.graphql");
        }
        return rules;
    }

    private static boolean isExpressible(Entry entry, FieldPath field, Report report) {
        return report.require(!entry.operationType().equals("subscription"), field, "Guard has no subscriptions")
                && report.require(
                        entry.method().isEmpty()
                                && entry.path().isEmpty()
                                && entry.query().isEmpty()
                                && entry.command().isEmpty(),
                        field,
                        "this is not a GraphQL rule")
                && report.require(
                        entry.operationName().isEmpty() || isName(entry.operationName()),
                        field.key("operation_name"),
                        "Guard matches whole names, not globs")
                && report.require(
                        entry.fields().stream().allMatch(GraphqlRules::isName),
                        field.key("fields"),
                        "Guard matches whole names, not globs");
    }

    private static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    /** Whether, for each kind and name that Guard would allow, one entry allows all the fields that Guard would. */
    private boolean isGrantedBy(List<Entry> entries) {
        long covered = entries.stream()
                .filter(entry -> entry.fields().isEmpty()
                        || (!rootFields.isEmpty() && entry.fields().containsAll(rootFields)))
                .map(entry -> List.of(entry.operationType(), entry.operationName()))
                .distinct()
                .count();
        return covered == (allowMutations ? 2L : 1L) * Math.max(1, names.size());
    }
}
