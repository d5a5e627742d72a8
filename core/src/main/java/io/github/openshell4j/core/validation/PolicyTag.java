package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.diagnostic.Tag;

/** What is wrong with a policy that has the right shape. */
public enum PolicyTag implements Tag {
    /** The policy uses a setting that OpenShell 0.1.0 removed; make the edit in the help line. */
    REMOVED_SETTING,
    /** A filesystem path is relative, holds {@code ..}, is too long or makes all of {@code /} writable; narrow it. */
    INVALID_FILE_PATH,
    /** The policy lists more paths, middlewares or host patterns than OpenShell takes; merge some. */
    TOO_MANY_ITEMS,
    /** The user or group is root or a name other than {@code sandbox}; use {@code sandbox} or a numeric id. */
    INVALID_IDENTITY,
    /** A rule's key starts with {@code _provider_}, as only the gateway's own may; rename or remove the rule. */
    RESERVED_RULE_KEY,
    /** A host is missing, or is a pattern that OpenShell refuses; name the host, or use {@code *.example.com}. */
    INVALID_HOST,
    /** An endpoint has no port, or port 0; give it one from 1 to 65535. */
    INVALID_PORT,
    /** An endpoint lacks a field that its other fields need; add the one that the message names. */
    INCOMPLETE_ENDPOINT,
    /** An endpoint has a value or a pair of fields that OpenShell refuses; change or remove one. */
    INVALID_ENDPOINT,
    /** An allow or deny entry does not fit its endpoint's protocol; use that protocol's fields. */
    INVALID_ENTRY,
    /** Two endpoints can receive the same request but treat it differently; make them agree, or separate them. */
    CONFLICTING_ENDPOINTS,
    /** A middleware lacks a name, repeats an order or selects a host it cannot inspect; correct that field. */
    INVALID_MIDDLEWARE,
    /** A pattern is too long, or too many patterns overlap, to be checked quickly; use fewer or simpler ones. */
    PATTERN_LIMIT,
    /** A maximum's {@code metadata} or {@code review} block is incomplete or has no effect; correct that field. */
    INVALID_MAXIMUM,
    /** A rule has no binary or no endpoint, or a binary is relative, so it grants nothing; complete it. */
    GRANTS_NOTHING,
    /** The sandbox always blocks this address or port, whatever the policy says; use another destination. */
    ALWAYS_BLOCKED,
    /** An endpoint lists rules that do not restrict it; set a protocol and {@code enforcement: enforce}. */
    NOT_RESTRICTED,
    /** A pattern or entry loads but matches no request; correct it as the help line says. */
    NEVER_MATCHES,
    /** A deny entry refuses less than it seems to; widen its pattern as the help line says. */
    NARROW_DENY,
    /** The policy lists no path, or makes {@code /} writable, so files are not confined; list the paths in use. */
    UNCONFINED,
    /** An entry names a method that HTTP does not define; check its spelling. */
    UNUSUAL_METHOD,
    /** A field has no effect beside the endpoint's other fields; remove it or change the protocol. */
    IGNORED_FIELD
}
