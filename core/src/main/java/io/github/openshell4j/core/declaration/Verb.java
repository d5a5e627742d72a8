package io.github.openshell4j.core.declaration;

import io.github.openshell4j.core.policy.Keyword;
import java.util.List;
import java.util.Locale;

/** The first token of a directive, with the words and attributes that may follow it. */
public enum Verb implements Keyword {
    EGRESS(1, "HOST:PORT[,PORT]"),
    FS(2, "read|write PATH"),
    BIN(1, "PATH"),
    PROCESS(0, "user=USER group=GROUP"),
    PROVIDER(1, "VARIABLE"),
    IGNORE(0, "kind=KIND");

    private final int wordCount;
    private final String usage;

    Verb(int wordCount, String usage) {
        this.wordCount = wordCount;
        this.usage = usage;
    }

    @Override
    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The keys of the attributes that this verb takes. */
    public List<String> attributes() {
        return switch (this) {
            case EGRESS ->
                List.of(
                        "reason",
                        "scope",
                        "protocol",
                        "access",
                        "allow",
                        "deny",
                        "path",
                        "enforce",
                        "tls",
                        "allowed_ips",
                        "allow_encoded_slash",
                        "mcp_versions",
                        "bin",
                        "rule");
            case FS, BIN -> List.of("reason", "scope");
            case PROCESS -> List.of("reason", "scope", "user", "group");
            case PROVIDER -> List.of("reason", "scope", "profile", "name");
            case IGNORE -> List.of("reason", "scope", "kind", "host");
        };
    }

    int wordCount() {
        return wordCount;
    }

    /** Whether the last word is a path, which may also be written {@code path="…"} so that it can hold spaces. */
    boolean endsInPath() {
        return this == FS || this == BIN;
    }

    String usage() {
        return "write `" + DirectiveParser.MARKER + " " + keyword() + " " + usage + " reason=\"why\"`";
    }
}
