package io.github.openshell4j.core.config;

import io.github.openshell4j.core.config.Config.CommentLeader;
import io.github.openshell4j.core.config.Config.FsDynamic;
import io.github.openshell4j.core.config.Config.LibrarySettings;
import io.github.openshell4j.core.config.Config.LintLevel;
import io.github.openshell4j.core.config.Config.LintSettings;
import io.github.openshell4j.core.config.Config.PolicySettings;
import io.github.openshell4j.core.config.Config.ProviderSettings;
import io.github.openshell4j.core.config.Config.ScanSettings;
import io.github.openshell4j.core.config.Config.SystemPaths;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.text.LowerCase;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Every key of the file, with its default and its checks. */
final class ConfigReader {
    private static final List<String> CATEGORIES = List.of("net", "fs", "env", "exec");
    private static final Set<String> FIXED_EXTENSIONS =
            Set.of("js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "go", "py", "sh", "bash", "zsh");

    private ConfigReader() {}

    static Config defaults() {
        return read(new Table(Map.of(), List.of(), new ArrayList<>()), Config.FILE_NAME);
    }

    static Config parse(String text, String shownAs) {
        List<Table.Problem> problems = new ArrayList<>();
        Table document = new Table(Toml.parse(text, shownAs), List.of(), problems);
        Config config = read(document, shownAs);
        document.rejectUnknownKeys();
        if (problems.isEmpty()) {
            return config;
        }
        Map<List<String>, Integer> lines = Toml.keyLines(text);
        throw new InvalidInputException(problems.stream()
                .map(problem -> Diagnostic.error(
                                problem.tag(),
                                Location.of(shownAs, lines.getOrDefault(problem.path(), 0)),
                                problem.message())
                        .withHelp(problem.help()))
                .sorted(Comparator.comparing(Diagnostic::location))
                .toList());
    }

    private static Config read(Table document, String shownAs) {
        return new Config(
                shownAs,
                languages(document.table("languages")),
                policy(document.table("policy")),
                providers(document.table("providers")),
                libraries(document.table("libraries")),
                scan(document.table("scan")),
                lint(document.table("lint")),
                excludes(document.table("diff-logs")));
    }

    /** Any key may name a sidecar's language, so only a known one in capitals is surely a mistake. */
    private static Map<String, String> languages(Table table) {
        for (String key : table.keys()) {
            for (String known : List.of("java", "javascript", "go", "python", "shell")) {
                if (known.equalsIgnoreCase(key) && !known.equals(key)) {
                    table.reject(key, "names no language", "write `" + known + "` in lower case");
                }
            }
        }
        return table.stringsByKey();
    }

    private static PolicySettings policy(Table table) {
        return new PolicySettings(
                table.bool("include_workdir", true),
                table.choice("enforcement", Enforcement.values(), Enforcement.ENFORCE),
                table.choice("system_paths", SystemPaths.values(), SystemPaths.AUTO, ConfigTag.UNKNOWN_SYSTEM_PATHS),
                table.bool("jvm_paths", true),
                path(table, "base"));
    }

    private static ProviderSettings providers(Table table) {
        List<String> expect = table.strings("expect");
        for (String name : expect) {
            if (!name.matches("[A-Z][A-Z0-9_]*")) {
                table.reject("expect", "cannot hold `" + name + "`", "name a variable, such as `OPENAI_API_KEY`");
            }
        }
        return new ProviderSettings(
                path(table, "profiles_dir"),
                paths(table, "profiles_dirs"),
                expect,
                table.table("env").stringsByKey());
    }

    private static LibrarySettings libraries(Table table) {
        Optional<String> self = table.string("name");
        if (self.isPresent() && !self.get().matches("[\\w.:-]{1,200}")) {
            table.reject("name", "is not a library's name", "use letters, digits and `._:-`, as in `com.acme:billing`");
        }
        LibrarySettings libraries = new LibrarySettings(self, table.strings("include"), table.strings("exclude"));
        Set<String> included = new HashSet<>(libraries.include());
        for (String name : libraries.exclude()) {
            if (included.contains(name)) {
                table.reject("exclude", "names `" + name + "`, which is also included", "keep it in one list");
            }
        }
        return libraries;
    }

    private static ScanSettings scan(Table table) {
        Table written = table.table("comment_leaders");
        Map<String, CommentLeader> leaders = new HashMap<>();
        for (String key : written.keys()) {
            String extension = LowerCase.of(key.substring(key.startsWith(".") ? 1 : 0));
            leaders.put(extension, written.choice(key, CommentLeader.values(), CommentLeader.NONE));
            if (FIXED_EXTENSIONS.contains(extension)) {
                written.reject(key, "cannot be changed", "to leave these files out, list them in `[scan].exclude`");
            }
        }
        return new ScanSettings(excludes(table), Map.copyOf(leaders), encoding(table), paths(table, "sources"));
    }

    private static Optional<Charset> encoding(Table table) {
        Optional<String> name = table.string("encoding");
        try {
            return name.isEmpty() ? Optional.empty() : Optional.of(Charset.forName(name.get()));
        } catch (IllegalArgumentException e) {
            table.reject("encoding", "cannot be `" + name.orElse("") + "`", "use the value of javac's `-encoding`");
            return Optional.empty();
        }
    }

    private static LintSettings lint(Table table) {
        List<String> categories = table.strings("categories");
        for (String category : categories) {
            table.requireOneOf("categories", category, CATEGORIES);
        }
        // Both engines are the same parser. The key is accepted so that existing files load.
        table.requireOneOf("engine", table.string("engine").orElse("treesitter"), List.of("treesitter", "regex"));
        return new LintSettings(
                table.count("window", 8),
                excludes(table),
                categories.isEmpty() ? CATEGORIES : categories,
                table.choice("fs_dynamic", FsDynamic.values(), FsDynamic.SUMMARY),
                table.strings("ignore_hosts"),
                table.choice("level", LintLevel.values(), LintLevel.WARNING),
                paths(table, "sdks"));
    }

    private static Excludes excludes(Table table) {
        List<String> patterns = table.strings("exclude");
        if (patterns.contains("") || patterns.contains("^")) {
            table.reject("exclude", "holds an empty pattern, which matches every file", "remove it");
        }
        return new Excludes(patterns);
    }

    private static Optional<String> path(Table table, String key) {
        Optional<String> path = table.string(key);
        if (path.isPresent()) {
            checkPath(table, key, path.get());
        }
        return path;
    }

    private static List<String> paths(Table table, String key) {
        List<String> paths = table.strings(key);
        for (String path : paths) {
            checkPath(table, key, path);
        }
        return paths;
    }

    private static void checkPath(Table table, String key, String path) {
        try {
            if (Path.of(path).toString().isEmpty()) {
                table.reject(key, "must not be empty", "name a path, or remove the key");
            }
        } catch (InvalidPathException e) {
            table.reject(key, "cannot be `" + path + "`: " + e.getReason().toLowerCase(Locale.ROOT), "");
        }
    }
}
