package io.github.openshell4j.cli.guard;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The requests that Guard lets through to a destination: each of the methods with each of the paths.
 *
 * @param methods empty for any
 * @param pathPrefixes empty for any
 */
record RequestRules(List<String> methods, List<String> pathPrefixes) {
    static final RequestRules ANY = new RequestRules(List.of(), List.of());

    /** Guard checks only the bodies that it can read, and naming a method is what makes it refuse opaque tunnels. */
    static final RequestRules READABLE_POSTS = new RequestRules(List.of("POST"), List.of());

    private static final Pattern METHOD = Pattern.compile("\\*|[A-Z]+");
    private static final Pattern PREFIX = Pattern.compile("(?!.*(\\.\\.|//))/[\\w./~!$&()+,=:@-]{0,511}");
    private static final String EVERY_PATH = "/";

    /** An allow entry in Guard's terms. */
    private record Grant(String method, String prefix) {
        boolean covers(String otherMethod, String otherPrefix) {
            return (method.equals("*")
                            || method.equals(otherMethod)
                            || (method.equals("GET") && otherMethod.equals("HEAD")))
                    && otherPrefix.startsWith(prefix);
        }
    }

    /** Converts a REST endpoint. */
    static RequestRules of(Endpoint endpoint, FieldPath field, Report report) {
        FieldPath source = field.key(endpoint.access() == null ? "rules" : "access");
        List<Grant> grants = new ArrayList<>();
        for (int i = 0; i < endpoint.grants().size(); i++) {
            grant(endpoint.grants().get(i), source.index(i).key("allow"), report)
                    .ifPresent(grants::add);
        }
        if (grants.size() < endpoint.grants().size()) {
            return ANY;
        }
        List<String> methods = union(grants, Grant::method, "*");
        List<String> prefixes = union(grants, Grant::prefix, EVERY_PATH);
        report.requireAtMost(GuardPolicy.MAX_LIST_ITEMS, methods, source, "methods");
        report.requireAtMost(GuardPolicy.MAX_LIST_ITEMS, prefixes, source, "paths");
        if (Math.max(methods.size(), prefixes.size()) <= GuardPolicy.MAX_LIST_ITEMS) {
            unaskedFor(methods, prefixes, grants)
                    .ifPresentOrElse(
                            request -> report.refuse(
                                    source, "Guard allows each method on each path, which would add `" + request + "`"),
                            () -> report.converted(source, "network.egress[].allowed_methods, allowed_paths"));
        }
        if (methods.contains("GET") && !methods.contains("HEAD")) {
            report.note(source, "in Guard, GET does not bring HEAD with it; add a HEAD rule to keep it");
        }
        return new RequestRules(
                methods.contains("*") ? List.of() : methods, prefixes.contains(EVERY_PATH) ? List.of() : prefixes);
    }

    private static Optional<Grant> grant(Entry entry, FieldPath field, Report report) {
        String method = entry.method().toUpperCase(Locale.ROOT);
        String path = entry.path().equals("**") ? "/**" : entry.path();
        String prefix = path.endsWith("/**") ? path.substring(0, path.length() - 2) : "";
        boolean hasMethod = report.require(
                METHOD.matcher(method).matches(), field.key("method"), "Guard needs a method made of letters, or `*`");
        boolean hasPath = report.require(
                PREFIX.matcher(prefix).matches(),
                field.key("path"),
                "Guard matches prefixes, so a path must be `**` or plain text followed by `/**`");
        boolean noQuery = report.require(entry.query().isEmpty(), field.key("query"), "Guard cannot match a query");
        boolean onlyRest =
                report.require(!entry.isGraphql() && entry.command().isEmpty(), field, "this is not a REST rule");
        return hasMethod && hasPath && noQuery && onlyRest ? Optional.of(new Grant(method, prefix)) : Optional.empty();
    }

    private static List<String> union(List<Grant> grants, Function<Grant, String> part, String any) {
        List<String> values = grants.stream().map(part).distinct().sorted().toList();
        return values.contains(any) ? List.of(any) : values;
    }

    private static Optional<String> unaskedFor(List<String> methods, List<String> prefixes, List<Grant> grants) {
        for (String method : methods) {
            for (String prefix : prefixes) {
                if (grants.stream().noneMatch(grant -> grant.covers(method, prefix))) {
                    return Optional.of(method + " " + prefix + "**");
                }
            }
        }
        return Optional.empty();
    }
}
