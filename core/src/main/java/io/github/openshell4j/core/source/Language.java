package io.github.openshell4j.core.source;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.config.Config.CommentLeader;
import io.github.openshell4j.core.lexer.Syntax;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The language of a file.
 *
 * @param key its name in {@code [languages]}
 */
public record Language(String key, Syntax syntax) {
    public static final Language JAVA = new Language("java", Syntax.JAVA);

    public static final String SIDECAR = ".openshell";

    private static final Set<String> COUNTED = Set.of(
            "lua",
            "ex",
            "exs",
            "erl",
            "hs",
            "ml",
            "clj",
            "cljs",
            "jl",
            "zig",
            "groovy",
            "vb",
            "fs",
            "nim",
            "cr",
            "v",
            "sol",
            "tf",
            "dockerfile");

    /** The language of the file with this name or path, unless such files are not read. */
    public static Optional<Language> of(String file, Config config) {
        String name = file.substring(file.lastIndexOf('/') + 1);
        if (name.endsWith(SIDECAR)) {
            String companion = name.substring(0, name.length() - SIDECAR.length());
            Optional<Language> language = of(companion, config);
            String key = language.isPresent() ? language.get().key() : extension(companion);
            return Optional.of(new Language(key.isEmpty() ? companion : key, Syntax.SIDECAR));
        }
        if (name.equals("Dockerfile") || name.equals("Containerfile")) {
            return Optional.of(new Language("shell", Syntax.DOCKERFILE));
        }
        String extension = extension(name);
        Language known = builtIn(extension);
        CommentLeader leader = config.scan().commentLeaders().get(extension);
        if (leader == null || leader == CommentLeader.NONE) {
            return Optional.ofNullable(leader == null ? known : null);
        }
        Syntax syntax = leader == CommentLeader.HASH ? Syntax.HASH : Syntax.SLASH;
        // A setting that repeats what is built in must not cost the language its own kinds of string.
        return Optional.of(
                known != null && known.leader().equals(syntax.leader()) ? known : new Language(extension, syntax));
    }

    /** The kind, such as {@code .lua}, of a file that is not read although it holds code; otherwise empty. */
    static String unreadKind(String name, Config config) {
        String extension = extension(name);
        if (COUNTED.contains(extension) || config.scan().commentLeaders().containsKey(extension)) {
            return "." + extension;
        }
        return name.startsWith("Dockerfile.") && !extension.equals("dockerignore") ? "Dockerfile.*" : "";
    }

    /** What starts a line comment. */
    public String leader() {
        return syntax.leader();
    }

    /** Whether a line comment can be put above this line, counted from 1: it starts in code, not in a string. */
    public boolean startsInCode(String text, int line) {
        return syntax.takesCommentAbove(text, line);
    }

    /** What follows the last dot, in lower case; empty if there is no dot. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    private static @Nullable Language builtIn(String extension) {
        return switch (extension) {
            case "java" -> JAVA;
            case "js", "jsx", "mjs", "cjs", "tsx" -> new Language("javascript", Syntax.JAVASCRIPT);
            case "ts", "mts", "cts" -> new Language("javascript", Syntax.TYPESCRIPT);
            case "go" -> new Language(extension, Syntax.GO);
            case "py" -> new Language("python", Syntax.PYTHON);
            case "sh", "bash", "zsh" -> new Language("shell", Syntax.SHELL);
            case "kt", "kts" -> new Language(extension, Syntax.KOTLIN);
            case "scala" -> new Language(extension, Syntax.SCALA);
            case "rs" -> new Language(extension, Syntax.RUST);
            case "cs" -> new Language(extension, Syntax.CSHARP);
            case "php" -> new Language(extension, Syntax.PHP);
            case "swift" -> new Language(extension, Syntax.SWIFT);
            case "dart" -> new Language(extension, Syntax.DART);
            case "c", "h", "cc", "cpp", "hpp" -> new Language(extension, Syntax.C);
            case "rb", "rake", "gemspec" -> new Language(extension, Syntax.RUBY);
            case "pl", "pm" -> new Language(extension, Syntax.PERL);
            case "r" -> new Language(extension, Syntax.HASH);
            default -> null;
        };
    }
}
