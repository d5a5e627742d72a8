package io.github.openshell4j.core.generation;

import static io.github.openshell4j.core.generation.GenerationTag.BROAD_BINARY;
import static io.github.openshell4j.core.generation.GenerationTag.NOT_AN_EXECUTABLE;
import static io.github.openshell4j.core.generation.GenerationTag.UNREADABLE_BINARY;
import static io.github.openshell4j.core.generation.GenerationTag.WRITABLE_READ;
import static io.github.openshell4j.core.generation.GenerationTag.WRITE_TO_FILE;

import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declaration.Bin;
import io.github.openshell4j.core.declaration.Declaration.FileGrant;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.DirectiveText;
import io.github.openshell4j.core.declaration.Verb;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Tag;
import io.github.openshell4j.core.effective.Baseline;
import io.github.openshell4j.core.evaluation.SandboxPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.text.LowerCase;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Warns of files and executables with which a policy loads but cannot work as its author meant. */
final class Pitfalls {
    private static final Set<String> JVM_LAUNCHERS =
            Set.of("mvn", "mvnw", "gradle", "gradlew", "ant", "sbt", "jbang", "kotlin", "scala", "groovy");
    private static final Set<String> SCRIPT_LAUNCHERS = Set.of("npm", "npx", "yarn", "pip", "pip3");
    private static final Set<String> SCRIPT_EXTENSIONS = Set.of("sh", "bash", "py", "js", "mjs", "cjs", "rb", "pl");
    private static final Set<String> FILE_EXTENSIONS = Set.of(
            "csv",
            "db",
            "html",
            "json",
            "jsonl",
            "lock",
            "log",
            "md",
            "out",
            "pdf",
            "pid",
            "properties",
            "sqlite",
            "toml",
            "txt",
            "xml",
            "yaml",
            "yml",
            "zip");

    /** What current images link into {@code /usr}. */
    private static final List<String> LINKS_INTO_USR = List.of("/bin", "/sbin");

    private static final String USUAL_WORKDIR = "/sandbox";

    /** The depth of a pattern for all of {@code /usr/local/bin}. A deeper one names the files of one product. */
    private static final int BROAD_DEPTH = 4;

    private final Diagnostics diagnostics;
    private final Set<String> readable = new HashSet<>();
    private final Set<String> writable = new HashSet<>();

    Pitfalls(Policy policy, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        FilesystemPolicy filesystem = policy.filesystemOrDefault();
        for (String path : filesystem.readWrite()) {
            writable.add(SandboxPath.normalize(path));
        }
        for (String path : filesystem.readOnly()) {
            readable.add(SandboxPath.normalize(path));
        }
        if (!policy.rules().isEmpty()) {
            for (String path : Baseline.READ_WRITE) {
                (readable.contains(path) ? readable : writable).add(path);
            }
            readable.addAll(Baseline.READ_ONLY);
        }
        readable.addAll(writable);
        if (readable.contains("/usr")) {
            readable.addAll(LINKS_INTO_USR);
        }
        if (filesystem.includeWorkdir()) {
            readable.add(USUAL_WORKDIR);
        }
    }

    /** A library's paths are passed over, since its users cannot change them. */
    void check(List<Declaration> declarations, List<Grant> grants) {
        Map<String, Location> binaries = new LinkedHashMap<>();
        for (Declaration declaration : declarations) {
            if (declaration instanceof Bin bin) {
                binaries.putIfAbsent(bin.path(), bin.location());
            } else if (declaration instanceof FileGrant file
                    && file.directive().library().isEmpty()) {
                checkFile(file);
            }
        }
        for (Grant grant : grants) {
            binaries.putIfAbsent(grant.binary(), grant.binaryOrigin().location());
        }
        for (Map.Entry<String, Location> binary : binaries.entrySet()) {
            checkBinary(binary.getKey(), binary.getValue());
        }
    }

    private void checkFile(FileGrant file) {
        String path = file.path();
        String writableRoot = enclosing(path, writable);
        if (!file.write() && !writableRoot.isEmpty()) {
            warn(
                    WRITABLE_READ,
                    file.location(),
                    "`" + path + "` is declared as read, but `" + writableRoot + "` is writable and grants add up",
                    writableRoot.equals(path)
                            ? "remove this read: a write includes it"
                            : "move it out of `" + writableRoot + "` to keep it read-only, or else remove this read");
        } else if (file.write() && FILE_EXTENSIONS.contains(extension(path))) {
            String directory = parent(path);
            warn(
                    WRITE_TO_FILE,
                    file.location(),
                    "`" + path + "` looks like a file, but if it is missing OpenShell creates a directory there",
                    "declare a directory: `"
                            + DirectiveText.of(Directive.of(Verb.FS, "write", directory.isEmpty() ? "/data" : directory)
                                    .with("reason", file.reason()))
                            + "`");
        }
    }

    private void checkBinary(String path, Location location) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        if (JVM_LAUNCHERS.contains(name) || extension(path).equals("jar") || path.contains("/default-java/")) {
            warn(
                    NOT_AN_EXECUTABLE,
                    location,
                    "`" + path + "` only leads to a JVM, and the JVM is what connects",
                    "name the real file, such as `/opt/java/openjdk/bin/java`");
        } else if (SCRIPT_LAUNCHERS.contains(name) || SCRIPT_EXTENSIONS.contains(extension(path))) {
            warn(
                    NOT_AN_EXECUTABLE,
                    location,
                    "`" + path + "` is a script, and its interpreter is what connects",
                    "name the interpreter's real file, such as `/usr/bin/node`");
        }
        boolean anyName = name.equals("*") || name.equals("**");
        if (anyName && path.split("/", -1).length <= BROAD_DEPTH + 1) {
            warn(
                    BROAD_BINARY,
                    location,
                    "`" + path + "` gives this access to nearly any program",
                    "name the executable; what it starts is covered too");
        } else if (path.startsWith("/")
                && !path.contains("*")
                && enclosing(path, readable).isEmpty()) {
            String directory = parent(path);
            String home = directory.endsWith("/bin") ? parent(directory) : directory;
            warn(
                    UNREADABLE_BINARY,
                    location,
                    "`" + path + "` is outside every readable path, so it cannot start",
                    "add `" + DirectiveText.of(Directive.of(Verb.FS, "read", home.isEmpty() ? path : home)) + "`");
        }
    }

    /** The nearest of {@code roots} that is the path or lies above it, or empty. */
    private static String enclosing(String path, Set<String> roots) {
        for (String ancestor = SandboxPath.normalize(path); !ancestor.isEmpty(); ancestor = parent(ancestor)) {
            if (roots.contains(ancestor)) {
                return ancestor;
            }
        }
        return roots.contains("/") ? "/" : "";
    }

    private static String parent(String path) {
        return path.substring(0, Math.max(path.lastIndexOf('/'), 0));
    }

    private static String extension(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') + 1 ? LowerCase.of(path.substring(dot + 1)) : "";
    }

    private void warn(Tag tag, Location location, String message, String help) {
        diagnostics.add(Diagnostic.warning(tag, location, message).withHelp(help));
    }
}
