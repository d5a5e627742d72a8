package io.github.openshell4j.core.yaml;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** The parser's events, with its failures turned into diagnostics. */
final class Events {
    private final String text;
    private final String shownAs;
    private final StreamReader input;
    private final Parser parser;

    Events(String text, String shownAs) {
        // One buffer for the whole text: refills copy the token so far, which is quadratic on a long one.
        LoadSettings settings = LoadSettings.builder()
                .setBufferSize(text.length() + 2)
                .setCodePointLimit(Integer.MAX_VALUE)
                .build();
        this.text = text;
        this.shownAs = shownAs;
        this.input = new StreamReader(settings, text);
        this.parser = new ParserImpl(settings, input);
    }

    Event next() {
        try {
            return parser.next();
        } catch (MarkedYamlEngineException e) {
            throw malformed(e);
        } catch (ReaderException e) {
            throw unprintable(e.getCodePoint());
        } catch (YamlEngineException | IllegalArgumentException | IndexOutOfBoundsException e) {
            Location here = new Location(shownAs, input.getLine() + 1, input.getColumn() + 1);
            throw failure(here, "an escape or a directive here cannot be read", "");
        }
    }

    Location locate(Event event) {
        return locate(event.getStartMark().orElseThrow());
    }

    private Location locate(Mark mark) {
        return new Location(shownAs, mark.getLine() + 1, mark.getColumn() + 1);
    }

    private Location locate(int offset) {
        int lineStart = text.lastIndexOf('\n', offset) + 1;
        int line = 1 + (int) text.substring(0, lineStart).lines().count();
        return new Location(shownAs, line, text.codePointCount(lineStart, offset) + 1);
    }

    private InvalidInputException malformed(MarkedYamlEngineException e) {
        Mark mark = e.getProblemMark().orElseThrow();
        int offset = text.offsetByCodePoints(0, mark.getIndex());
        if (text.startsWith("\t", offset)) {
            return failure(locate(mark), "a tab cannot indent a line", "use spaces");
        }
        String problem = e.getProblem();
        Optional<Mark> start = e.getContextMark();
        if (e.getContext() != null && start.isPresent() && start.get().getLine() != mark.getLine()) {
            problem += " (" + e.getContext() + " from line " + (start.get().getLine() + 1) + ")";
        }
        return failure(locate(mark), problem, advice(start.orElse(mark), offset));
    }

    /** The scanner notices a missing separator only on a later line, so the line before is looked at too. */
    private String advice(Mark start, int offset) {
        if (text.startsWith("```", offset)) {
            return "remove the Markdown fence";
        }
        int from = Math.min(text.offsetByCodePoints(0, start.getIndex()), offset);
        int space = text.indexOf('\u00A0', text.lastIndexOf('\n', text.lastIndexOf('\n', from) - 1));
        return space >= 0 && space <= offset
                ? "replace the no-break space on line " + locate(space).line() + " with an ordinary one"
                : "check the indentation, and quote a value that starts with a sign such as `*` or holds `: `";
    }

    private InvalidInputException unprintable(int codePoint) {
        return failure(
                locate(Math.max(text.indexOf(codePoint), 0)),
                String.format("the character U+%04X is not allowed", codePoint),
                codePoint == 0 ? "save the file as UTF-8" : "remove it, or write it as an escape in double quotes");
    }

    static InvalidInputException failure(Location location, String problem, String help) {
        return new InvalidInputException(
                Diagnostic.error(YamlTag.MALFORMED_YAML, location, "not valid YAML: " + problem)
                        .withHelp(help));
    }
}
