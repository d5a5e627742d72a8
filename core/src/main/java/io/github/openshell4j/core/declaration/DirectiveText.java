package io.github.openshell4j.core.declaration;

import io.github.openshell4j.core.text.Printable;
import java.util.List;
import java.util.Map;

/** Writes a directive as the text of a line comment. */
public final class DirectiveText {
    private DirectiveText() {}

    /**
     * The directive from its marker on. Whatever its values hold, the text is one line, parses as this one directive
     * and has no Unicode escape that javac would translate. It can hold the end of a block comment.
     */
    public static String of(Directive directive) {
        StringBuilder text = new StringBuilder(
                DirectiveParser.MARKER + " " + directive.verb().keyword());
        List<String> words = directive.words();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (directive.verb().endsInPath() && i == words.size() - 1) {
                text.append(' ').append(word.startsWith("/") && isBare(word) ? word : "path=" + quote(word));
            } else {
                text.append(' ').append(Percent.encode(word, "-._*:,[]"));
            }
        }
        for (Map.Entry<String, List<String>> attribute : directive.attributes().entrySet()) {
            String key = attribute.getKey();
            boolean prose = key.equals("reason") || Directive.repeats(key);
            for (String value : attribute.getValue()) {
                text.append(' ').append(key).append('=').append(!prose && isBare(value) ? value : quote(value));
            }
        }
        return text.toString();
    }

    private static boolean isBare(String value) {
        return !value.isEmpty()
                && value.codePoints()
                        .allMatch(
                                c -> Printable.isPrintable(c) && !DirectiveParser.isSpace(c) && c != '"' && c != '\\');
    }

    /** A quoted value, which is also a Java string literal. What is invisible is spelt out. */
    static String quote(String value) {
        return '"' + Printable.escape(value).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
