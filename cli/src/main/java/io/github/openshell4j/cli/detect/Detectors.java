package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.lint.Detection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.treesitter.TSParser;

/** The detectors of every language but Java. A native library is loaded for the first file that needs it. */
public final class Detectors implements AutoCloseable {
    private static final int MAX_CHARACTERS = 2 << 20;

    private final Map<Grammar, TSParser> parsers = new EnumMap<>(Grammar.class);

    /** Whether a file of this name has a detector. */
    public static boolean supports(String file) {
        return Grammar.of(file).isPresent();
    }

    /**
     * The access in one {@linkplain #supports supported} file.
     *
     * @throws InvalidInputException if the parser cannot be loaded on this machine
     */
    public Detection detect(String file, String text) {
        if (text.length() > MAX_CHARACTERS) {
            Diagnostic skipped = Diagnostic.warning(
                            DetectTag.UNPARSED_CODE,
                            Location.of(file),
                            "the file is longer than " + MAX_CHARACTERS + " characters, so lint did not read it")
                    .withHelp("if it is generated, add it to `[lint] exclude`");
            return new Detection(List.of(), List.of(skipped));
        }
        Grammar grammar = Grammar.of(file).orElseThrow();
        Syntax syntax = Syntax.parse(grammar, parsers.computeIfAbsent(grammar, g -> load(g, file)), file, text);
        List<Diagnostic> unchecked = syntax
                .firstError()
                .map(at -> Diagnostic.warning(
                                DetectTag.UNPARSED_CODE, at, "the code here cannot be parsed, so lint may miss access")
                        .withHelp("if the syntax is right, check this part by eye"))
                .stream()
                .toList();
        return new Detection(grammar.detector(syntax).detect(), unchecked);
    }

    private static TSParser load(Grammar grammar, String file) {
        try {
            TSParser parser = new TSParser();
            parser.setLanguage(grammar.load());
            return parser;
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

    @Override
    public void close() {
        parsers.values().forEach(TSParser::close);
        parsers.clear();
    }
}
