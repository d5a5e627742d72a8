package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.source.Language;
import java.util.Optional;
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

    static Optional<Grammar> of(String file) {
        return Optional.ofNullable(
                switch (Language.extension(file)) {
                    case "js", "jsx", "mjs", "cjs" -> JAVASCRIPT;
                    case "ts", "mts", "cts" -> TYPESCRIPT;
                    case "tsx" -> TSX;
                    case "py" -> PYTHON;
                    case "go" -> GO;
                    case "sh", "bash", "zsh" -> BASH;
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

    /** Text of the same length that is safe to give to this grammar. */
    String disarm(String code) {
        return this == BASH ? Hazards.shell(code) : this == PYTHON ? Hazards.python(code) : code;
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
