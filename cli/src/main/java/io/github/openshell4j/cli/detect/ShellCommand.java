package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.lint.KnownText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A command line without the programs that only run another, such as {@code sudo}.
 *
 * @param program its base name
 */
record ShellCommand(String program, List<Word> arguments) {
    private static final Set<String> WRAPPERS =
            Set.of("sudo", "env", "exec", "command", "time", "nohup", "timeout", "nice", "xargs", "retry");

    /** An argument, read both as text and as a path. */
    record Word(KnownText text, KnownText path) {
        static Word of(String text) {
            return new Word(KnownText.of(text), KnownText.of(text));
        }

        String pattern() {
            return text.pattern();
        }
    }

    /** Arguments taken apart. An option's key is its letter or its long name, without dashes. */
    record Parsed(Map<String, Word> options, List<Word> operands) {
        /** The value of the first of these options that is given. */
        Optional<Word> option(String... names) {
            return Stream.of(names).filter(options::containsKey).findFirst().map(options::get);
        }

        boolean has(String... names) {
            return option(names).isPresent();
        }

        String operand(int index) {
            return index < operands.size() ? operands.get(index).pattern() : "";
        }
    }

    static ShellCommand of(List<Word> words) {
        int at = 0;
        while (at < words.size() && WRAPPERS.contains(baseName(words.get(at)))) {
            String wrapper = baseName(words.get(at++));
            while (at < words.size() && words.get(at).pattern().matches("(?s)-.*|\\w+=.*|[0-9.]+[smh]?")) {
                String option = words.get(at++).pattern();
                if (wrapper.equals("command") && option.equalsIgnoreCase("-v")) {
                    return new ShellCommand("", List.of());
                }
                at += option.equals("-u") ? 1 : 0;
            }
        }
        if (at + 2 < words.size()
                && baseName(words.get(at)).startsWith("python")
                && words.get(at + 1).pattern().equals("-m")) {
            at += 2;
        }
        return at < words.size()
                ? new ShellCommand(baseName(words.get(at)), words.subList(at + 1, words.size()))
                : new ShellCommand("", List.of());
    }

    private static String baseName(Word word) {
        return word.pattern().substring(word.pattern().lastIndexOf('/') + 1);
    }

    /**
     * Reads the arguments as getopt does.
     *
     * @param letters the short options that take a value
     * @param names the long options that take a value
     */
    Parsed parse(String letters, Set<String> names) {
        Map<String, Word> options = new HashMap<>();
        List<Word> operands = new ArrayList<>();
        Deque<Word> rest = new ArrayDeque<>(arguments);
        Supplier<Word> next = () -> rest.isEmpty() ? Word.of("") : rest.pop();
        while (!rest.isEmpty()) {
            Word word = rest.pop();
            String text = word.pattern();
            if (text.startsWith("--")) {
                String[] parts = text.substring(2).split("=", 2);
                options.put(
                        parts[0], parts.length == 2 ? Word.of(parts[1]) : names.contains(parts[0]) ? next.get() : word);
            } else if (text.startsWith("-") && text.length() > 1) {
                for (int i = 1; i < text.length(); i++) {
                    String letter = text.substring(i, i + 1);
                    if (letters.contains(letter)) {
                        options.put(letter, i + 1 < text.length() ? Word.of(text.substring(i + 1)) : next.get());
                        break;
                    }
                    options.put(letter, word);
                }
            } else {
                operands.add(word);
            }
        }
        return new Parsed(options, operands);
    }
}
