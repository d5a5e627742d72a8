package io.github.openshell4j.cli.detect;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterBash;
import org.treesitter.TreeSitterGo;
import org.treesitter.TreeSitterJavascript;
import org.treesitter.TreeSitterPython;
import org.treesitter.TreeSitterTsx;
import org.treesitter.TreeSitterTypescript;

/** The grammars, and the files that each one reads. */
enum Grammar {
    JAVASCRIPT,
    TYPESCRIPT,
    TSX,
    PYTHON,
    GO,
    BASH;

    private static final Pattern TRIM_PATTERN = Pattern.compile("\\$\\{\\w+[#%][^}\\n]{1,200}");

    static Optional<Grammar> of(String file) {
        return Optional.ofNullable(
                switch (file.substring(Math.max(file.lastIndexOf('.'), 0))) {
                    case ".js", ".jsx", ".mjs", ".cjs" -> JAVASCRIPT;
                    case ".ts", ".mts", ".cts" -> TYPESCRIPT;
                    case ".tsx" -> TSX;
                    case ".py" -> PYTHON;
                    case ".go" -> GO;
                    case ".sh", ".bash", ".zsh" -> BASH;
                    default -> null;
                });
    }

    /** Unpacks and links this grammar's native library. */
    TSLanguage load() {
        return switch (this) {
            case JAVASCRIPT -> new TreeSitterJavascript();
            case TYPESCRIPT -> new TreeSitterTypescript();
            case TSX -> new TreeSitterTsx();
            case PYTHON -> new TreeSitterPython();
            case GO -> new TreeSitterGo();
            case BASH -> new TreeSitterBash();
        };
    }

    /** Text of the same length without what makes this grammar lose its way, as a lone bracket in a shell pattern does. */
    String disarm(String code) {
        return this != BASH
                ? code
                : TRIM_PATTERN
                        .matcher(code)
                        .replaceAll(trim -> Matcher.quoteReplacement(
                                trim.group().replace('[', '_').replace(']', '_')));
    }

    Detector detector(Syntax syntax) {
        return switch (this) {
            case JAVASCRIPT, TYPESCRIPT, TSX -> new ScriptDetector(syntax);
            case PYTHON -> new PythonDetector(syntax);
            case GO -> new GoDetector(syntax);
            case BASH -> new ShellDetector(syntax);
        };
    }
}
