package io.github.openshell4j.core.declaration;

import io.github.openshell4j.core.diagnostic.Tag;

/** What can be wrong with one directive or annotation. */
public enum DeclarationTag implements Tag {
    /** Quotes or {@code =} are misplaced: write {@code key=value}, or {@code key="two words"}. */
    MALFORMED_DIRECTIVE,
    /** The word after the marker is not a directive: use egress, fs, bin, process, provider or ignore. */
    UNKNOWN_DIRECTIVE,
    /** The directive has too many or too few words: quote values that hold spaces, and drop trailing remarks. */
    WRONG_WORD_COUNT,
    /** This directive takes no such attribute: fix its spelling or remove it. */
    UNKNOWN_ATTRIBUTE,
    /** Only {@code allow} and {@code deny} may be given twice: keep one value. */
    REPEATED_ATTRIBUTE,
    /** A value is not one of the few that are known: use one that the help line lists. */
    UNKNOWN_VALUE,
    /** Something that the declaration needs is absent or empty: add it. */
    MISSING_VALUE,
    /** Egress, writes and ignores must say why: add a reason. */
    MISSING_REASON,
    /** An egress names no port: write {@code host:443}. */
    MISSING_PORT,
    /** A port is not a number from 1 to 65535: fix it. */
    BAD_PORT,
    /** The host is not a name, an address or a wildcard that OpenShell takes: leave out scheme, path and port. */
    BAD_HOST,
    /** OpenShell never connects to loopback and link-local addresses: remove the declaration. */
    UNREACHABLE_HOST,
    /** An item of {@code allowed_ips} is not a usable address or CIDR range: fix or narrow it. */
    BAD_ADDRESS_RANGE,
    /** A path is relative, too long, too broad or holds {@code ..}: write the absolute path in the sandbox. */
    BAD_PATH,
    /** An {@code allow} or {@code deny} does not have the form of its protocol: follow the help line. */
    BAD_CLAUSE,
    /** A {@code deny} matches none of the requests that it is meant to refuse: correct it as the help line says. */
    DENIES_NOTHING,
    /** A path holds {@code %2F}, which OpenShell refuses by default: add {@code allow_encoded_slash=true}. */
    ENCODED_SLASH,
    /** A rule, variable, profile or provider name has characters that it may not have: rename it. */
    BAD_NAME,
    /** A user or group is root or a name: use {@code sandbox} or a non-zero id. */
    BAD_IDENTITY,
    /** Two attributes cannot be used together, or one needs another: follow the help line. */
    INCOMPATIBLE_ATTRIBUTES,
    /** An attribute has no effect on this endpoint, or is wrapped onto the next line: remove it, or make it count. */
    IGNORED_ATTRIBUTE
}
