package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.diagnostic.Tag;

/** What lint finds. */
public enum LintTag implements Tag {
    /** Code connects to a host and port that nothing declares; add the suggested egress. */
    UNDECLARED_HOST,
    /** The host is declared, but not this method, path or kind of traffic; add the suggested egress. */
    UNDECLARED_REQUEST,
    /** A {@code deny} rule matches a request that the code sends; remove the call or the rule. */
    DENIED_REQUEST,
    /** A declared host is an IPv4 address in IPv6 form, which matches only that spelling; write the IPv4 address. */
    MAPPED_ADDRESS,
    /** The host is declared for another executable; declare it for the one that runs this code. */
    WRONG_BINARY,
    /** A call's destination cannot be read from the code; declare its hosts beside it, or ignore it. */
    COMPUTED_HOST,
    /** A URL in the code names a host that nothing declares; declare it if the program connects to it. */
    URL_LITERAL,
    /** A WebSocket's host is declared only for REST; declare it with {@code protocol=websocket}. */
    WEBSOCKET_AS_REST,
    /** gRPC needs HTTP/2, which the proxy does not speak; declare the host with {@code tls=skip}. */
    GRPC_NEEDS_TUNNEL,
    /** java.net.http offers an upgrade to HTTP/2 that an inspected endpoint refuses; set the version to HTTP/1.1. */
    HTTP2_UPGRADE,
    /** Code writes to a path outside every writable one; declare its directory. */
    UNDECLARED_WRITE,
    /** Code writes to a relative or computed path; declare the directory beside it, or set {@code fs_dynamic}. */
    COMPUTED_WRITE,
    /** Code reads a secret that no provider supplies; declare the provider. */
    UNDECLARED_CREDENTIAL,
    /** Code starts a process, whose own access lint cannot see; declare that access, then ignore the call. */
    SUBPROCESS,
    /** The policy given to lint differs from what the code declares; generate it again. */
    POLICY_DIFFERS,

    /** Java code uses types that lint cannot find, so their calls were not checked; pass {@code --class-path}. */
    UNRESOLVED_CODE,
    /** Lint could not read some code or settings, and the message says why; fix that, or exclude the file. */
    NOT_CHECKED,
    /** A file in {@code [lint] sdks} has a key that the format does not; correct it. */
    BAD_SDK_FILE
}
