package io.github.openshell4j.annotations;

/** What OpenShell does with a TLS session. */
public enum Tls {
    /** It opens the session, to inspect requests and put credentials in. */
    UNSET,
    /** It passes the session on unopened, so requests cannot be limited and get no credentials. */
    SKIP
}
