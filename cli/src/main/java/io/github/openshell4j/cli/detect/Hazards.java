package io.github.openshell4j.cli.detect;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes out of code what its grammar cannot bear, keeping every offset. The grammars' scanners keep their state in
 * 1,024 bytes, and some abort the whole process when it does not fit.
 */
final class Hazards {
    private static final Pattern TRIM_PATTERN = Pattern.compile("\\$\\{\\w+[#%][^}\\n]{1,200}");
    private static final Pattern HEREDOC = Pattern.compile("<<+[-=]?\\s*+(?=(\\w++(?![^\\s])|[^\\n]{0,1024}+))");
    private static final Pattern DELIMITER = Pattern.compile("['\"\\\\]?(\\w+)");
    private static final int HEREDOC_BYTES = 1000;
    private static final int BYTES_PER_HEREDOC = 8;
    private static final int MAX_INDENTS = 300;

    private Hazards() {}

    /** Removes the brackets of trimming patterns, where a lone one derails the grammar, and surplus heredocs. */
    static String shell(String code) {
        char[] safe = TRIM_PATTERN
                .matcher(code)
                .replaceAll(trim ->
                        Matcher.quoteReplacement(trim.group().replace('[', '_').replace(']', '_')))
                .toCharArray();
        Map<String, NavigableSet<Integer>> lines = new HashMap<>();
        int room = HEREDOC_BYTES;
        Matcher heredoc = HEREDOC.matcher(code);
        for (int from = 0; heredoc.find(from); ) {
            from = heredoc.end();
            if (heredoc.group().strip().equals("<<<")) {
                continue;
            }
            room -= BYTES_PER_HEREDOC
                    + (heredoc.group(1).endsWith("\\")
                            ? HEREDOC_BYTES
                            : heredoc.group(1).length());
            if (room < 0) {
                room = -1;
                blank(safe, heredoc.start() + 1, heredoc.end());
                Matcher delimiter = DELIMITER.matcher(heredoc.group(1));
                Integer end = delimiter.lookingAt()
                        ? lineEnds(code, lines, delimiter.group(1)).higher(from)
                        : null;
                if (end != null) {
                    blank(safe, Math.max(from, code.indexOf('\n', from)), end);
                    from = end;
                }
            }
        }
        return new String(safe);
    }

    /** Where the lines end that hold only this word. The index is made when it is first needed. */
    private static NavigableSet<Integer> lineEnds(String code, Map<String, NavigableSet<Integer>> index, String word) {
        if (index.isEmpty()) {
            index.put("", new TreeSet<>());
            Pattern.compile("\\n\\t*+(\\w++)(?=\\n|\\z)")
                    .matcher(code)
                    .results()
                    .forEach(line -> index.computeIfAbsent(line.group(1), w -> new TreeSet<>())
                            .add(line.end()));
        }
        return index.getOrDefault(word, new TreeSet<>());
    }

    /** Spoils the lines that bring more kinds of indentation than fit. Python itself stops at 100 levels. */
    static String python(String code) {
        char[] safe = code.toCharArray();
        Set<String> indents = new HashSet<>();
        for (Matcher indent = Pattern.compile("(?m)^[ \\t\\f]++").matcher(code); indent.find(); ) {
            if (indents.size() < MAX_INDENTS) {
                indents.add(indent.group());
            } else if (!indents.contains(indent.group())) {
                safe[indent.start()] = '?';
            }
        }
        return new String(safe);
    }

    private static void blank(char[] code, int from, int to) {
        for (int i = from; i < to; i++) {
            code[i] = code[i] == '\n' ? '\n' : ' ';
        }
    }
}
