package io.github.openshell4j.core.config;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.Keyword;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A project's settings. Paths are kept as written, and {@link #resolve} turns one into a file.
 *
 * @param file the name under which the settings are cited, whether or not the file exists
 * @param languages the executable that runs each language's code
 */
public record Config(
        String file,
        Map<String, String> languages,
        PolicySettings policy,
        ProviderSettings providers,
        LibrarySettings libraries,
        ScanSettings scan,
        LintSettings lint,
        Excludes diffLogsExclude) {
    public static final String FILE_NAME = "openshell-annotate.toml";

    private static final int MAX_BYTES = 256 * 1024;

    /** The settings of a project without a file. */
    public static Config defaults() {
        return ConfigReader.defaults();
    }

    /** The settings of the project at {@code root}, which need not have a file. */
    public static Config in(Path root) {
        Path file = root.resolve(FILE_NAME);
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? read(file, FILE_NAME) : defaults();
    }

    public static Config read(Path file, String shownAs) {
        return parse(TextFiles.read(file, shownAs, MAX_BYTES), shownAs);
    }

    /** Parses settings, or fails with every error in them. */
    public static Config parse(String text, String shownAs) {
        return ConfigReader.parse(text, shownAs);
    }

    /** The file that a setting names: relative to the root, or to the user's home after {@code ~/}. */
    public static Path resolve(Path root, String setting) {
        return setting.startsWith("~/")
                ? Path.of(System.getProperty("user.home"), setting.substring(2))
                : root.resolve(setting);
    }

    /** Where to cite a setting. It has no line, so that moving a key never changes a generated file. */
    public Location location() {
        return Location.of(file);
    }

    /**
     * The {@code [policy]} table.
     *
     * @param base a hand-written policy to merge in
     */
    public record PolicySettings(
            boolean includeWorkdir,
            Enforcement enforcement,
            SystemPaths systemPaths,
            boolean jvmPaths,
            Optional<String> base) {}

    /**
     * The {@code [providers]} table.
     *
     * @param env the profile id of each variable
     */
    public record ProviderSettings(
            Optional<String> profilesDir, List<String> profilesDirs, List<String> expect, Map<String, String> env) {}

    /**
     * The {@code [libraries]} table: whose declarations join the policy, and whose are knowingly left out.
     *
     * @param name what applications call this module; with it, the module is a library and needs no executable
     */
    public record LibrarySettings(Optional<String> name, List<String> include, List<String> exclude) {}

    /**
     * The {@code [scan]} table.
     *
     * @param commentLeaders by file extension, in lower case and without the dot
     * @param encoding of Java sources
     * @param sources the only directories whose Java files are read, or none for no such limit
     */
    public record ScanSettings(
            Excludes exclude,
            Map<String, CommentLeader> commentLeaders,
            Optional<Charset> encoding,
            List<String> sources) {}

    /**
     * The {@code [lint]} table.
     *
     * @param categories some of {@code net}, {@code fs}, {@code env} and {@code exec}; all when none is configured
     * @param level how findings are reported in the compiler
     * @param sdks files that describe more SDKs
     */
    public record LintSettings(
            int window,
            Excludes exclude,
            List<String> categories,
            FsDynamic fsDynamic,
            List<String> ignoreHosts,
            LintLevel level,
            List<String> sdks) {}

    /** When the paths that any program needs are added to the policy. */
    public enum SystemPaths implements Choice {
        AUTO,
        ALWAYS,
        NEVER
    }

    /** How comments start in the files of one extension. */
    public enum CommentLeader implements Choice {
        HASH,
        SLASH,
        NONE
    }

    /** How writes to relative or computed paths are reported. */
    public enum FsDynamic implements Choice {
        SUMMARY,
        INFO,
        WARN,
        OFF
    }

    /** What undeclared access does to a compile. */
    public enum LintLevel implements Choice {
        OFF,
        /** Shown, but passes {@code -Werror}. */
        NOTE,
        WARNING,
        ERROR
    }

    /** A value that is written as its constant's name in lower case. */
    public interface Choice extends Keyword {
        String name();

        @Override
        default String keyword() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
