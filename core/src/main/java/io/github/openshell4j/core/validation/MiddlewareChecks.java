package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Middleware;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rules for {@code network_middlewares}. */
final class MiddlewareChecks {
    private static final int MAX_STAGES = 10;
    private static final int MAX_PATTERNS = 32;
    private static final String BUILT_IN_REGEX = "openshell/regex";

    private MiddlewareChecks() {}

    static void check(Map<String, Middleware> stages, List<Site> sites, Findings findings) {
        Map<Integer, String> keysByOrder = new HashMap<>();
        Effort effort = new Effort();
        int count = 0;
        for (Map.Entry<String, Middleware> item : stages.entrySet()) {
            Middleware stage = item.getValue();
            FieldPath field = FieldPath.MIDDLEWARES.key(item.getKey());
            if (++count == MAX_STAGES + 1) {
                findings.error(
                        field,
                        PolicyTag.TOO_MANY_ITEMS,
                        "the policy has " + stages.size() + " middlewares, and OpenShell takes at most " + MAX_STAGES,
                        "");
            }
            String rival = findings.isReadable(field) ? keysByOrder.putIfAbsent(stage.order(), item.getKey()) : null;
            if (rival != null) {
                invalid(
                        field.key("order"),
                        "`" + item.getKey() + "` and `" + rival + "` both have order " + stage.order(),
                        "give each middleware its own `order`; the default is 0",
                        findings);
            }
            if (item.getKey().isEmpty() || stage.implementation().isEmpty()) {
                findings.lacks(
                        field,
                        field.key("middleware"),
                        PolicyTag.INVALID_MIDDLEWARE,
                        "a middleware's key and its `middleware` cannot be empty",
                        "");
            }
            patterns(stage, field, findings);
            config(stage, field.key("config"), findings);
            if (!stage.failOpen() && count <= MAX_STAGES && findings.isSound(field)) {
                opaqueHosts(stage, field, sites, effort, findings);
            }
        }
    }

    private static void patterns(Middleware stage, FieldPath field, Findings findings) {
        FieldPath hosts = field.key("endpoints");
        if (stage.include().isEmpty()) {
            findings.lacks(
                    field,
                    hosts,
                    PolicyTag.INVALID_MIDDLEWARE,
                    "the middleware selects no host",
                    "add `endpoints: {include: [api.example.com]}`");
        }
        int count = stage.include().size() + stage.exclude().size();
        if (count > MAX_PATTERNS) {
            findings.error(
                    hosts,
                    PolicyTag.TOO_MANY_ITEMS,
                    "the middleware has " + count + " host patterns, and OpenShell takes at most " + MAX_PATTERNS,
                    "");
        }
        syntax(stage.include(), hosts.key("include"), findings);
        syntax(stage.exclude(), hosts.key("exclude"), findings);
    }

    private static void syntax(List<String> patterns, FieldPath list, Findings findings) {
        for (int i = 0; i < patterns.size(); i++) {
            Optional<String> problem = PatternLimits.checkHost(patterns.get(i), list.index(i), findings)
                    ? HostSyntax.patternProblem(patterns.get(i))
                    : Optional.empty();
            if (problem.isPresent()) {
                invalid(list.index(i), "the host pattern `" + patterns.get(i) + "` " + problem.get(), "", findings);
            }
        }
    }

    private static void config(Middleware stage, FieldPath field, Findings findings) {
        if (stage.implementation().equals(BUILT_IN_REGEX)
                && !stage.config().isEmpty()
                && !stage.config().equals(Map.of("mode", "redact"))) {
            invalid(field, "`" + BUILT_IN_REGEX + "` takes no setting but `mode: redact`", "", findings);
        }
    }

    private static void opaqueHosts(
            Middleware stage, FieldPath field, List<Site> sites, Effort effort, Findings findings) {
        OverlapGlobs globs = new OverlapGlobs(effort);
        List<Glob> include = stage.include().stream().map(Glob::middlewareHost).toList();
        List<Glob> exclude = stage.exclude().stream().map(Glob::middlewareHost).toList();
        for (Site site : sites) {
            if (effort.isSpent()) {
                findings.error(
                        field,
                        PolicyTag.PATTERN_LIMIT,
                        "too many host patterns and `tls: skip` endpoints to check them against each other",
                        "use fewer or shorter patterns");
                return;
            }
            if (site.endpoint().tlsSkip()
                    && selects(include, exclude, globs.host(site.endpoint().hostPattern()), effort)) {
                invalid(
                        field.key("endpoints"),
                        "the middleware fails closed, but cannot inspect " + site.host() + " ("
                                + findings.cite(site.field()) + "), which has `tls: skip`",
                        "add that host to `exclude`, or set `on_error: fail_open`",
                        findings);
            }
        }
    }

    private static boolean selects(List<Glob> includes, List<Glob> excludes, Glob host, Effort effort) {
        for (Glob include : includes) {
            if (effort.overlap(include, host) && !isExcluded(excludes, include, host, effort)) {
                return true;
            }
        }
        return false;
    }

    /** OpenShell does not subtract one wildcard from another: it takes only an exclusion that plainly covers one. */
    private static boolean isExcluded(List<Glob> excludes, Glob include, Glob host, Effort effort) {
        Glob literal = host.isLiteral() ? host : include;
        for (Glob exclude : excludes) {
            if (literal.isLiteral()
                    ? effort.overlap(exclude, literal)
                    : List.of(include.toString(), host.toString(), "**").contains(exclude.toString())) {
                return true;
            }
        }
        return false;
    }

    private static void invalid(FieldPath field, String message, String help, Findings findings) {
        findings.error(field, PolicyTag.INVALID_MIDDLEWARE, message, help);
    }
}
