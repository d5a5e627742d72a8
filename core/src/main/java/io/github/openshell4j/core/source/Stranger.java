package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.lexer.Lines;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** A file in no known language, such as a Makefile or a script without an extension. It grants nothing. */
record Stranger(Path path, String shownAs, IgnoreRules ignores) {
    /** Prose quotes directives without meaning them, and data has no comments. */
    private static final Set<String> NOT_CODE = Set.of(
            "md",
            "markdown",
            "mdx",
            "rst",
            "adoc",
            "txt",
            "patch",
            "diff",
            "log",
            "json",
            "jsonl",
            "csv",
            "class",
            "jar",
            "png",
            "jpg",
            "svg",
            "pem",
            "key",
            "env");

    private static final int MAX_BYTES = 256 * 1024;

    /** The first line that its author may have meant as a directive. */
    Optional<Location> lookalike() {
        if (NOT_CODE.contains(Language.extension(shownAs))
                || ignores.ignores(shownAs, false)
                || path.toFile().length() > MAX_BYTES) {
            return Optional.empty();
        }
        try {
            // Without its zeros, the ASCII of a UTF-16 file reads as any other.
            String text = new String(TextFiles.readBytes(path, shownAs, MAX_BYTES), UTF_8).replace("\0", "");
            int offset = Lookalikes.firstInAnyLanguage(text);
            return offset < 0 ? Optional.empty() : Optional.of(new Lines(text).locate(shownAs, offset));
        } catch (InvalidInputException notOursToRead) {
            return Optional.empty();
        }
    }
}
