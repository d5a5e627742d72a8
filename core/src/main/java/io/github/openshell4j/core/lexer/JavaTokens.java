package io.github.openshell4j.core.lexer;

/** The tokens of a Java file, by index. An index past either end is an empty token. */
public final class JavaTokens {
    private final JavaText source;
    private final int[] bounds;

    private JavaTokens(JavaText source, int[] bounds) {
        this.source = source;
        this.bounds = bounds;
    }

    /** The first tokens, up to the end of the text, or up to a comment or text block that never ends. */
    public static JavaTokens of(String text, int maxTokens) {
        JavaText source = JavaText.of(text);
        JavaLexer lexer = new JavaLexer(source, maxTokens);
        try {
            lexer.file();
        } catch (Lexer.Lost reportedWithTheComments) {
            return new JavaTokens(source, lexer.tokenBounds());
        }
        return new JavaTokens(source, lexer.tokenBounds());
    }

    /** Whether the text holds an ASCII {@code word} anywhere, once its Unicode escapes are translated. */
    public static boolean mentions(String text, String word) {
        return text.contains(word)
                || (text.contains("u00") && JavaText.of(text).translated.contains(word));
    }

    public boolean has(int index) {
        return index >= 0 && 2 * index < bounds.length;
    }

    /** The token's first character, or 0. */
    public char first(int index) {
        return has(index) ? source.translated.charAt(bounds[2 * index]) : 0;
    }

    public boolean is(int index, String token) {
        return has(index)
                && bounds[2 * index + 1] - bounds[2 * index] == token.length()
                && source.translated.startsWith(token, bounds[2 * index]);
    }

    /** Whether the token is an identifier or a keyword. */
    public boolean isName(int index) {
        char first = first(index);
        return Character.isJavaIdentifierStart(first) || Character.isHighSurrogate(first) || first == '\uFFFD';
    }

    /** The token's text. A name loses the invisible characters that Java ignores in it. */
    public String text(int index) {
        if (!has(index)) {
            return "";
        }
        StringBuilder text = new StringBuilder().append(source.translated, bounds[2 * index], bounds[2 * index + 1]);
        if (isName(index)) {
            int kept = 0;
            for (int i = 0; i < text.length(); i++) {
                if (!Character.isIdentifierIgnorable(text.charAt(i))) {
                    text.setCharAt(kept++, text.charAt(i));
                }
            }
            text.setLength(kept);
        }
        return text.toString();
    }

    /** Where the token starts in the file as it is stored. */
    public int offset(int index) {
        return source.storedOffset(has(index) ? bounds[2 * index] : source.translated.length());
    }
}
