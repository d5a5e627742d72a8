package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.lint.Detection;
import io.github.openshell4j.core.source.SourceFile;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.treesitter.TSLanguage;

/** The detectors of every language but Java. A native library is loaded for the first file that needs it. */
public final class Detectors {
    private static final int MAX_CHARACTERS = 2 << 20;

    private final Map<Grammar, TSLanguage> languages = new EnumMap<>(Grammar.class);

    /** Whether a file of this name has a detector. */
    public static boolean supports(String file) {
        return Grammar.of(file).isPresent();
    }

    /**
     * The access in each of these {@linkplain #supports supported} files, which are read on all processors.
     *
     * @throws InvalidInputException if a parser cannot be loaded on this machine
     */
    public List<Detection> detect(List<SourceFile> files) {
        files.forEach(file -> language(file.shownAs())); // so that a failure always names the first file
        return files.parallelStream()
                .map(file -> detect(file.shownAs(), file.text()))
                .toList();
    }

    Detection detect(String file, String text) {
        if (text.length() > MAX_CHARACTERS) {
            Diagnostic skipped = Diagnostic.warning(
                            DetectTag.UNPARSED_CODE,
                            Location.of(file),
                            "the file is longer than " + MAX_CHARACTERS + " characters, so lint did not read it")
                    .withHelp("if it is generated, add it to `[lint] exclude`");
            return new Detection(List.of(), List.of(skipped));
        }
        Grammar grammar = Grammar.of(file).orElseThrow();
        Syntax syntax = Syntax.parse(grammar, language(file), file, text);
        List<Diagnostic> unchecked = syntax
                .firstError()
                .map(at -> Diagnostic.warning(
                                DetectTag.UNPARSED_CODE, at, "the code here cannot be parsed, so lint may miss access")
                        .withHelp("if the syntax is right, check this part by eye"))
                .stream()
                .toList();
        return new Detection(grammar.detector(syntax).detect(), unchecked);
    }

    private synchronized TSLanguage language(String file) {
        return languages.computeIfAbsent(Grammar.of(file).orElseThrow(), grammar -> load(grammar, file));
    }

    private static TSLanguage load(Grammar grammar, String file) {
        try {
            new Parser().close(); // links tree-sitter itself
            return grammar.load();
        } catch (LinkageError | RuntimeException e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new InvalidInputException(Diagnostic.error(
                            DetectTag.PARSER_UNAVAILABLE,
                            Location.of(file),
                            "cannot load tree-sitter's native library: " + cause.getMessage())
                    .withHelp("it needs glibc Linux, macOS or x64 Windows, and a `java.io.tmpdir` from which code may"
                            + " run; to lint Java alone, add the other files to `[lint] exclude`"));
        }
    }
}
