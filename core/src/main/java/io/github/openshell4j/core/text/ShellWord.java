package io.github.openshell4j.core.text;

/** Writes users' text into a POSIX shell's command line. */
public final class ShellWord {
    private ShellWord() {}

    /** One word that means exactly {@code text}, in quotes only if it needs them. */
    public static String quote(String text) {
        return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
