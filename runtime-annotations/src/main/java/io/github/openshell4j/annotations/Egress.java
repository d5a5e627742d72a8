package io.github.openshell4j.annotations;

import static java.lang.annotation.ElementType.CONSTRUCTOR;
import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.LOCAL_VARIABLE;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.MODULE;
import static java.lang.annotation.ElementType.PACKAGE;
import static java.lang.annotation.ElementType.TYPE;

import java.lang.annotation.Documented;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares that this code connects to a host.
 *
 * <pre>
 * &#64;Egress(host = "api.stripe.com", allow = "POST:/v1/charges", reason = "take payments")
 * &#64;Egress(host = "mcp.example.com", protocol = Protocol.MCP, allow = "tools/call:search", reason = "find documents")
 * </pre>
 *
 * <p>Without {@link #access} or {@link #allow}, any request to the host is allowed. A sandbox cannot tell one method
 * from another: the grant goes to the whole JVM and to every process that it starts.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE, PACKAGE, MODULE})
@Repeatable(Egress.List.class)
public @interface Egress {
    /** A name, an IP address, or a wildcard of three or more labels such as {@code *.example.com}. */
    String host();

    /** The TCP ports. */
    int[] port() default 443;

    /** What is spoken. It is REST if {@link #access} or {@link #allow} is given, and otherwise not inspected. */
    Protocol protocol() default Protocol.UNSET;

    /** A preset of allowed requests, instead of {@link #allow}. */
    Access access() default Access.UNSET;

    /**
     * The requests that are allowed, in the form of the protocol.
     *
     * <ul>
     *   <li>REST and WebSocket: {@code GET:/v1/**}, or with a query {@code GET:/search?lang=en&lang=de}
     *   <li>GraphQL: {@code query}, {@code mutation:PlaceOrder} or {@code query{viewer,repository}}
     *   <li>MCP: {@code tools/call:search} or {@code resources/read}; the handshake is added
     *   <li>JSON-RPC: {@code eth_call}
     * </ul>
     */
    String[] allow() default {};

    /** Requests that are refused even if this or another declaration allows them, in the form of {@link #allow}. */
    String[] deny() default {};

    /** The paths that this protocol is spoken at, such as {@code /graphql}, on a host that speaks several. */
    String path() default "";

    /** Whether other requests are blocked or only logged. The default is {@code [policy] enforcement}. */
    Enforcement enforce() default Enforcement.UNSET;

    /** Whether OpenShell leaves the TLS session unopened, as gRPC and pinned certificates need. */
    Tls tls() default Tls.UNSET;

    /** The addresses or CIDR ranges that the host must resolve to. They let a wildcard reach private addresses. */
    String[] allowedIps() default {};

    /** Whether a path may hold {@code %2F}. */
    boolean allowEncodedSlash() default false;

    /** The MCP revisions that may be used: by default those of 2025 or, with {@link Access#FULL}, the last of them. */
    McpVersion[] mcpVersions() default {};

    /** The real paths of the executables that connect. The default is the {@link Bin} above, or else the JVM. */
    String[] bin() default {};

    /** The key of the rule in the policy. The default is made from the host. */
    String rule() default "";

    /** Why the code needs this. It becomes a comment in the policy, for reviewers. */
    String reason();

    /** Which lines of this file lint treats as covered. It never changes what is granted. */
    Scope scope() default Scope.NEXT;

    /** Holds repeated uses of {@link Egress}; the compiler writes it for you. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE, PACKAGE, MODULE})
    @interface List {
        /** The uses, in the order they were written. */
        Egress[] value();
    }
}
