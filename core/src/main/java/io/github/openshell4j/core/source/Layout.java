package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.lexer.JavaTokens;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** What build tools' conventions say about a directory or file. */
public final class Layout {
    private static final List<String> JVM_BUILD_FILES = List.of("pom.xml", "build.gradle", "build.gradle.kts");
    private static final List<String> OTHER_BUILD_FILES = List.of("package.json", "Cargo.toml", "go.mod", "build.xml");
    private static final List<String> PACKAGE_ROOTS = List.of("java", "kotlin", "scala", "groovy");
    private static final Set<String> OUTPUT = Set.of("build", "dist", "target", "vendor", "node_modules");
    private static final Set<String> TESTS = Set.of("test", "tests", "__tests__", "__mocks__", "e2e", "testdata");
    private static final int MAX_PACKAGE_SEARCH = 500;

    private Layout() {}

    /** Whether Maven or Gradle builds this directory. */
    public static boolean hasBuildFile(Path directory) {
        return hasAny(directory, JVM_BUILD_FILES);
    }

    /** Whether the directory has main sources where Maven and Gradle expect them. */
    public static boolean hasMainSources(Path directory) {
        return Files.isDirectory(directory.resolve("src").resolve("main"));
    }

    static boolean isBesideBuildFile(Path directory) {
        Path parent = directory.getParent();
        return parent != null && (hasBuildFile(parent) || hasAny(parent, OTHER_BUILD_FILES));
    }

    /** Whether build tools put their output or downloads in directories of this name. */
    public static boolean isOutputName(String name) {
        return OUTPUT.contains(name);
    }

    static boolean isTestName(String directoryName) {
        return TESTS.contains(directoryName);
    }

    /** Whether a name or path says that it holds tests, as {@code integrationTest} does and {@code latest} does not. */
    public static boolean mentionsTests(String path) {
        return path.matches("(.*[^a-z])?(test.*|it(/.*)?)|.*Test.*");
    }

    static boolean isTestFile(String name) {
        return !name.endsWith(".java") && isScriptTest(name);
    }

    private static boolean isScriptTest(String name) {
        return name.contains(".test.")
                || name.contains(".spec.")
                || name.endsWith("_test.go")
                || name.endsWith("_test.py")
                || name.endsWith("_spec.rb")
                || name.equals("conftest.py")
                || (name.startsWith("test_") && name.endsWith(".py"));
    }

    /** Whether {@code src/NAME} is a source set other than the main one, such as {@code integrationTest} or {@code jmh}. */
    static boolean isOtherSourceSet(Path directory, String name) {
        boolean isJvmCode = hasAny(directory, PACKAGE_ROOTS);
        if (name.equals("test") || (isJvmCode && (name.startsWith("test") || name.contains("Test")))) {
            return true;
        }
        return !name.equals("main")
                && Files.isDirectory(directory.resolveSibling("main"))
                && (isJvmCode
                        || name.equals("it")
                        || name.toLowerCase(Locale.ROOT).contains("test"));
    }

    /** Whether the directories in {@code src/main/NAME} are packages. */
    static boolean isPackageRoot(String name) {
        return PACKAGE_ROOTS.contains(name) || (name.startsWith("java") && !name.startsWith("javas"));
    }

    /**
     * Whether a directory is a Java package, going by the first source file below it.
     *
     * @param needsParent whether it must be part of a longer package name
     */
    static boolean isPackage(Path directory, String name, boolean needsParent) {
        Deque<Path> open = new ArrayDeque<>(List.of(directory));
        for (int i = 0; i < MAX_PACKAGE_SEARCH && !open.isEmpty(); i++) {
            Path current = open.remove();
            for (Path entry : entriesOrNone(current)) {
                String entryName = String.valueOf(entry.getFileName());
                if (entryName.endsWith(".java") && Files.isRegularFile(entry)) {
                    String expected = name;
                    for (int level = directory.getNameCount(); level < current.getNameCount(); level++) {
                        expected += "." + current.getName(level);
                    }
                    String declared = packageOf(entry);
                    return declared.endsWith("." + expected) || (!needsParent && declared.equals(expected));
                }
                if (entryName.indexOf('.') < 0 && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    open.add(entry);
                }
            }
        }
        return false;
    }

    private static String packageOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            JavaTokens tokens = JavaTokens.of(new String(in.readNBytes(64 * 1024), UTF_8), 10_000);
            int at = 0;
            while (tokens.has(at) && !tokens.is(at, "package")) {
                at++;
            }
            StringBuilder name = new StringBuilder();
            for (at++; tokens.has(at) && !tokens.is(at, ";"); at++) {
                name.append(tokens.text(at));
            }
            return name.toString();
        } catch (IOException e) {
            return "";
        }
    }

    /** The directory that a Java file's package starts in; its own, if it is not laid out by package. */
    public static Path sourceRoot(Path file, String packageName) {
        Path directory = file.resolve("..").normalize();
        boolean isLaidOut = TextFiles.slashed(directory).endsWith("/" + packageName.replace('.', '/'));
        return isLaidOut && !packageName.isEmpty()
                ? directory
                        .resolve("../".repeat(packageName.split("\\.", -1).length))
                        .normalize()
                : directory;
    }

    /** The entries of a directory, sorted, so that nothing depends on the file system's order. */
    static List<Path> entries(Path directory) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(directory)) {
            for (Path entry : stream) {
                entries.add(entry);
            }
        } catch (DirectoryIteratorException e) {
            throw Objects.requireNonNull(e.getCause());
        }
        Collections.sort(entries);
        return entries;
    }

    private static List<Path> entriesOrNone(Path directory) {
        try {
            return entries(directory);
        } catch (IOException notCompiledEither) {
            return List.of();
        }
    }

    private static boolean hasAny(Path directory, List<String> names) {
        for (String name : names) {
            if (Files.exists(directory.resolve(name))) {
                return true;
            }
        }
        return false;
    }
}
