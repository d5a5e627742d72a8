package io.github.openshell4j.core.drift;

import io.github.openshell4j.core.policy.Keyword;
import io.github.openshell4j.core.policy.Origin;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;

/**
 * One difference between what is committed and what the code generates.
 *
 * @param item what differs within the section: a rule's key, a path, a field or a provider
 * @param detail the difference as one line that can be read without {@code item}; it holds users' text, unescaped
 * @param origins the declarations that cause it or, for something that none asks for, its lines in the committed file
 */
public record Change(Kind kind, Section section, String item, String detail, List<Origin> origins) {

    public Change {
        origins = List.copyOf(new LinkedHashSet<>(origins));
    }

    /** Which side has the item. */
    public enum Kind implements Keyword {
        /** Generated, but not committed. */
        MISSING,
        /** Committed, but not generated. */
        EXTRA,
        /** On both sides, with different meanings. */
        CHANGED;

        static Kind of(boolean committed, boolean generated) {
            return !committed ? MISSING : generated ? CHANGED : EXTRA;
        }

        @Override
        public String keyword() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The part of the policy, or the providers file, that holds the item. */
    public enum Section implements Keyword {
        NETWORK("network_policies", Applies.LIVE),
        FILESYSTEM("filesystem_policy", Applies.STARTUP),
        READ_ONLY("filesystem_policy.read_only", Applies.STARTUP),
        READ_WRITE("filesystem_policy.read_write", Applies.STARTUP),
        PROCESS("process", Applies.STARTUP),
        LANDLOCK("landlock", Applies.STARTUP),
        MIDDLEWARES("network_middlewares", Applies.LIVE),
        PROVIDERS("providers", Applies.LIVE);

        private final String keyword;
        private final Applies applies;

        Section(String keyword, Applies applies) {
            this.keyword = keyword;
            this.applies = applies;
        }

        @Override
        public String keyword() {
            return keyword;
        }

        public Applies applies() {
            return applies;
        }
    }

    /** When OpenShell lets a change take effect. */
    public enum Applies implements Keyword {
        /** A running sandbox loads it. */
        LIVE,
        /** Only a new sandbox has it. */
        STARTUP;

        @Override
        public String keyword() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
