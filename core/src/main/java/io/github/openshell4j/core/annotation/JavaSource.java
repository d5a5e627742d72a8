package io.github.openshell4j.core.annotation;

/** A Java file of the project. */
public interface JavaSource {
    /** What to do about bytes that could not be decoded. */
    String ENCODING_HELP = "save the file as UTF-8, or name its encoding: `[scan] encoding = \"ISO-8859-1\"`";

    /** Its path from the root, with {@code /} between names. */
    String shownAs();

    String text();
}
