package io.github.openshell4j.cli.logs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.source.Language;
import io.github.openshell4j.core.source.SourceFile;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** One file with comments added to it, and every other byte as it was. */
final class Draft {
    /** How far above its place a comment may go to get out of a string or a block comment. */
    private static final int MAX_CLIMB = 200;

    /** A Dockerfile's parser directives and Python's encoding line count only at the very top. */
    private static final Pattern MUST_STAY_ON_TOP = Pattern.compile("#\\s*(syntax|escape|check)\\s*=|#.*coding[:=]");

    private final SourceFile file;
    private final String text;
    private final Charset carrier;
    private final String byteOrderMark;
    private final List<String> lines;
    private final SortedMap<Integer, Set<String>> additions = new TreeMap<>();
    private final Map<Integer, Integer> landings = new HashMap<>();

    Draft(SourceFile file, byte[] bytes) {
        this.file = file;
        this.text = file.text();
        // Bytes that are not in the file's encoding survive only in an encoding that has a character for every byte.
        boolean decodes = Arrays.equals(new String(bytes, file.encoding()).getBytes(file.encoding()), bytes);
        this.carrier = decodes ? file.encoding() : ISO_8859_1;
        String whole = new String(bytes, carrier);
        String mark = decodes ? "\uFEFF" : "\u00EF\u00BB\u00BF";
        this.byteOrderMark = whole.startsWith(mark) ? mark : "";
        String body = whole.substring(byteOrderMark.length());
        this.lines = body.isEmpty() ? List.of() : List.of(body.split("(?<=\n)|(?<=\r)(?!\n)", 0));
    }

    /** Adds a directive above a line, or above the string or comment that the line is in. False if it cannot go there. */
    boolean addAbove(int line, String directive) {
        int landing = landings.computeIfAbsent(line, this::landing);
        Charset needed = carrier.equals(file.encoding()) ? carrier : US_ASCII;
        if (landing == 0 || !needed.newEncoder().canEncode(directive)) {
            return false;
        }
        add(landing, directive);
        return true;
    }

    void append(String directive) {
        add(lines.size() + 1, directive);
    }

    private int landing(int line) {
        Language language = file.language();
        for (int above = Math.min(line, lines.size()); above > Math.max(0, line - MAX_CLIMB); above--) {
            if (!MUST_STAY_ON_TOP.matcher(lines.get(above - 1)).lookingAt() && language.startsInCode(text, above)) {
                return above;
            }
        }
        return 0;
    }

    private void add(int line, String directive) {
        additions
                .computeIfAbsent(line, l -> new LinkedHashSet<>())
                .add(file.language().leader() + " " + directive);
    }

    List<Insertion> insertions() {
        List<Insertion> insertions = new ArrayList<>();
        additions.forEach((line, comments) -> comments.forEach(comment ->
                insertions.add(new Insertion(Location.of(file.shownAs(), line + insertions.size()), comment))));
        return insertions;
    }

    /** The edited file, for a scan. */
    SourceFile edited() {
        return SourceFile.inMemory(file.path(), file.shownAs(), file.language(), new String(bytes(), file.encoding()));
    }

    void write() {
        TextFiles.writeBytes(file.path(), file.shownAs(), bytes());
    }

    private byte[] bytes() {
        StringBuilder edited = new StringBuilder(byteOrderMark);
        String lineEnd = "\n";
        for (int i = 0; i <= lines.size(); i++) {
            String line = i < lines.size() ? lines.get(i) : "";
            lineEnd =
                    line.endsWith("\r\n") ? "\r\n" : line.endsWith("\r") ? "\r" : line.endsWith("\n") ? "\n" : lineEnd;
            Set<String> comments = additions.getOrDefault(i + 1, Set.of());
            if (!comments.isEmpty() && i > 0 && "\r\n".indexOf(edited.charAt(edited.length() - 1)) < 0) {
                edited.append(lineEnd);
            }
            for (String comment : comments) {
                edited.append(line, 0, indentation(line)).append(comment).append(lineEnd);
            }
            edited.append(line);
        }
        return edited.toString().getBytes(carrier);
    }

    private static int indentation(String line) {
        int width = 0;
        while (width < line.length() && (line.charAt(width) == ' ' || line.charAt(width) == '\t')) {
            width++;
        }
        return width;
    }
}
