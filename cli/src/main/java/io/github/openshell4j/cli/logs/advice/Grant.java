package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.core.declaration.Declaration.Egress;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.evaluation.Request.Caller;
import io.github.openshell4j.core.generation.RuleKeys;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Protocol;
import java.util.stream.Stream;

/** An egress declaration with the executable that it is for. */
public final class Grant {
    private final Egress egress;
    private final Glob host;
    private final Glob binary;
    private final String rule;

    Grant(Egress egress, String binary) {
        this.egress = new Egress(egress.directive(), egress.endpoint(), binary, egress.rule());
        this.host = Glob.host(egress.endpoint().host());
        this.binary = Glob.binary(binary);
        this.rule = RuleKeys.of(egress);
    }

    public Location location() {
        return egress.location();
    }

    public String binary() {
        return egress.binary();
    }

    /** {@code host:port,port}. */
    public String target() {
        return endpoint().hostAndPorts();
    }

    Egress egress() {
        return egress;
    }

    Directive directive() {
        return egress.directive();
    }

    Endpoint endpoint() {
        return egress.endpoint();
    }

    boolean names(Target destination) {
        return endpoint().ports().contains(destination.port()) && host.matches(destination.host());
    }

    boolean isRule(String name) {
        return rule.equals(name);
    }

    /** Shorthand does not show a process's parents, but Git's helpers are always started by Git. */
    boolean isFor(Caller caller) {
        return binary.matches(caller.binary())
                || caller.ancestors().stream().anyMatch(binary::matches)
                || (binary().endsWith("/git") && caller.binary().contains("/git-core/git-"));
    }

    /** Whether method and path, which are all that is kept of a request, tell if this grant covers it. */
    boolean goesByMethodAndPath() {
        return endpoint().protocol() == Protocol.REST && !matchesQueries();
    }

    boolean matchesQueries() {
        return Stream.concat(endpoint().allow().stream(), endpoint().deny().stream())
                .anyMatch(entry -> !entry.query().isEmpty());
    }
}
