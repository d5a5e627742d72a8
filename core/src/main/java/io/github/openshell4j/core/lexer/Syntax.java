package io.github.openshell4j.core.lexer;

/** The rules by which a language's comments and strings begin and end. */
public enum Syntax {
    JAVA,
    JAVASCRIPT,
    /** Without JSX, whose tags look like type assertions. */
    TYPESCRIPT,
    GO,
    C,
    CSHARP,
    DART,
    KOTLIN,
    PHP,
    RUST,
    SCALA,
    SWIFT,
    /** Any other language with {@code //} comments. */
    SLASH,
    PYTHON,
    SHELL,
    DOCKERFILE,
    RUBY,
    PERL,
    /** Any other language with {@code #} comments. */
    HASH,
    /** A file of {@code #} comments and nothing else. */
    SIDECAR;

    private static final String PROBE = "probe";

    /** What starts a line comment. */
    public String leader() {
        return switch (this) {
            case PYTHON, SHELL, DOCKERFILE, RUBY, PERL, HASH, SIDECAR -> "#";
            default -> "//";
        };
    }

    /** The comment lines of {@code text} that start with {@code prefix}. */
    public Comments comments(String text, String prefix) {
        Lexer lexer = switch (this) {
            case JAVA -> new JavaLexer(JavaText.of(text), 0);
            case JAVASCRIPT, TYPESCRIPT -> new JavaScriptLexer(text, this == JAVASCRIPT);
            case GO, C, CSHARP, DART, KOTLIN, RUST, SCALA, SWIFT, SLASH -> new SlashLexer(text, this);
            case PHP -> new PhpLexer(text);
            case PYTHON -> new PythonLexer(text);
            case SHELL, DOCKERFILE -> new ShellLexer(text, this == DOCKERFILE);
            case RUBY, PERL, HASH -> new HashLexer(text, this);
            case SIDECAR -> new SidecarLexer(text);
        };
        return lexer.comments(prefix);
    }

    /** Whether a line comment put above this line, counted from 1, would be a comment and change nothing else. */
    public boolean takesCommentAbove(String text, int line) {
        int offset = new Lines(text).startOf(line);
        String above = text.substring(0, offset);
        if (above.stripTrailing().endsWith("\\") || (offset == 0 && text.startsWith("#!"))) {
            return false;
        }
        Comments probed = comments(above + leader() + PROBE + "\n" + text.substring(offset), PROBE);
        return probed.fault().isEmpty()
                && probed.lines().contains(new Comments.Line(PROBE, offset + leader().length()));
    }
}
