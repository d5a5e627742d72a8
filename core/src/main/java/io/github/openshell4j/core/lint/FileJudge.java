package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.Verb;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.evaluation.FileAccess;
import io.github.openshell4j.core.evaluation.SandboxPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds the writes that the policy does not cover. */
final class FileJudge {
    private static final List<String> ALWAYS_WRITABLE =
            List.of("/tmp", "/dev/null", "/dev/stdout", "/dev/stderr", "/dev/fd");

    private final Grants grants;
    private final Vicinity vicinity;
    private final List<String> roots = new ArrayList<>();
    private final SortedMap<String, SortedMap<Location, Observation>> computedByFile = new TreeMap<>();

    FileJudge(Grants grants, Vicinity vicinity) {
        this.grants = grants;
        this.vicinity = vicinity;
        roots.addAll(grants.policy().filesystemOrDefault().readWrite());
        roots.removeAll(ALWAYS_WRITABLE);
    }

    /** A write to a relative or computed path is kept for {@link #computedWrites}. */
    Optional<Finding> write(Observation seen, Activity.FileWrite write) {
        KnownText path = write.path();
        boolean isAbsolute = path.prefix().startsWith("/");
        String sample = SandboxPath.normalize(path.filledWith("x"));
        if (isAbsolute && isWritable(sample, write.isDirectory() && path.isComplete())) {
            return Optional.empty();
        }
        if (!isAbsolute || (!path.isComplete() && mayBeWritable(path.prefix()))) {
            if (!isDeclaredNearby(seen)) {
                computedByFile.putIfAbsent(seen.location().file(), new TreeMap<>());
                computedByFile.get(seen.location().file()).putIfAbsent(seen.location(), seen);
            }
            return Optional.empty();
        }
        String shown = SandboxPath.normalize(path.toString());
        return Optional.of(Finding.at(
                        seen,
                        Severity.WARNING,
                        LintTag.UNDECLARED_WRITE,
                        "`" + seen.via() + "` writes to `" + shown + "`, which is not declared",
                        "")
                .suggesting(grant(directory(write)), seen.language()));
    }

    private boolean isWritable(String path, boolean isDirectory) {
        return ALWAYS_WRITABLE.stream().anyMatch(tree -> SandboxPath.isWithin(path, tree))
                || FileAccess.write(path).decide(grants.policy()).isAllowed()
                // OpenShell creates each writable directory, and so its parents.
                || (isDirectory && roots.stream().anyMatch(root -> SandboxPath.isWithin(root, path)));
    }

    private boolean mayBeWritable(String prefix) {
        return prefix.equals("/") || roots.stream().anyMatch(root -> root.startsWith(prefix));
    }

    private boolean isDeclaredNearby(Observation seen) {
        return vicinity.isIgnoredNearby(seen)
                || vicinity.near(seen, Declaration.FileGrant.class).stream().anyMatch(Declaration.FileGrant::write);
    }

    /** OpenShell creates a missing path as a directory, so a file is granted through its directory. */
    private static String directory(Activity.FileWrite write) {
        String known = write.path().prefix();
        String parent = SandboxPath.normalize(known.substring(0, known.lastIndexOf('/')));
        boolean isOwnGrant =
                (write.isDirectory() && write.path().isComplete()) || parent.equals("/") || parent.equals("/dev");
        return isOwnGrant ? SandboxPath.normalize(known) : parent;
    }

    private static Directive grant(String path) {
        return Directive.of(Verb.FS, "write", path).with("reason", Finding.REASON);
    }

    /** The findings for all writes that were kept, as {@code fs_dynamic} asks. */
    List<Finding> computedWrites() {
        Config.FsDynamic mode = grants.config().lint().fsDynamic();
        List<Finding> findings = new ArrayList<>();
        if (mode == Config.FsDynamic.OFF || computedByFile.isEmpty()) {
            return findings;
        }
        if (mode == Config.FsDynamic.SUMMARY && !roots.isEmpty()) {
            int count = computedByFile.values().stream().mapToInt(Map::size).sum();
            String message = writes(count) + " in " + computedByFile.size() + " file(s) could not be checked";
            findings.add(Finding.of(
                    Category.FS,
                    Diagnostic.info(LintTag.COMPUTED_WRITE, Location.of("."), message)
                            .withHelp("set `[lint] fs_dynamic = \"info\"` to list them")));
            return findings;
        }
        Severity severity = mode == Config.FsDynamic.WARN || roots.isEmpty() ? Severity.WARNING : Severity.INFO;
        for (SortedMap<Location, Observation> file : computedByFile.values()) {
            Observation first = Objects.requireNonNull(file.get(file.firstKey()));
            String message = "this file has " + writes(file.size())
                    + (roots.isEmpty() ? ", and no path is declared writable" : " with no declaration nearby");
            findings.add(Finding.at(
                            first,
                            severity,
                            LintTag.COMPUTED_WRITE,
                            message,
                            "declare the directory beside each write; or `ignore` those in the working directory")
                    .suggesting(grant("/DIRECTORY"), first.language()));
        }
        return findings;
    }

    private static String writes(int count) {
        return count == 1 ? "a write to a relative or computed path" : count + " writes to relative or computed paths";
    }
}
