package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Policy;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A read or write of a file in the sandbox.
 *
 * @param path absolute, or {@link #WORKDIR}, or relative to the working directory
 */
public record FileAccess(boolean write, String path) {
    /** Stands for the working directory, which the image chooses. */
    public static final String WORKDIR = "<workdir>";

    /** The supervisor's own folder, which is closed whatever the policy says. */
    public static final String RESERVED = "/.openshell";

    public static FileAccess read(String path) {
        return new FileAccess(false, path);
    }

    public static FileAccess write(String path) {
        return new FileAccess(true, path);
    }

    /** Decides by the paths that the policy lists, so pass the effective policy for what a sandbox would do. */
    public Decision decide(Policy policy) {
        FilesystemPolicy files = policy.filesystemOrDefault();
        if (!files.includeWorkdir()
                && files.readOnly().isEmpty()
                && files.readWrite().isEmpty()) {
            return new Decision(
                    Outcome.ALLOW,
                    "a policy without any path leaves the sandbox unconfined",
                    List.of(FieldPath.FILESYSTEM));
        }
        if (!path.startsWith("/")) {
            return decideRelative(files);
        }
        if (SandboxPath.isWithin(path, RESERVED)) {
            return new Decision(Outcome.DENY_RULE, "`" + RESERVED + "` is closed whatever the policy says", List.of());
        }
        List<FieldPath> writable = covering(files.readWrite(), FieldPath.READ_WRITE);
        if (!writable.isEmpty()) {
            return new Decision(Outcome.ALLOW, "a `read_write` path covers it", writable);
        }
        List<FieldPath> readable = covering(files.readOnly(), FieldPath.READ_ONLY);
        if (readable.isEmpty()) {
            return new Decision(Outcome.DENY_RULE, "no listed path covers it", List.of());
        }
        return write
                ? new Decision(Outcome.DENY_RULE, "only a `read_only` path covers it", readable)
                : new Decision(Outcome.ALLOW, "a `read_only` path covers it", readable);
    }

    private Decision decideRelative(FilesystemPolicy files) {
        List<FieldPath> field = List.of(FieldPath.INCLUDE_WORKDIR);
        if (List.of(path.split("/", -1)).contains("..")) {
            return new Decision(
                    Outcome.DENY_RULE, "a relative path with `..` may leave the working directory", List.of());
        }
        return files.includeWorkdir()
                ? new Decision(Outcome.ALLOW, "`include_workdir` makes the working directory writable", field)
                : new Decision(Outcome.DENY_RULE, "the working directory is not included", field);
    }

    private List<FieldPath> covering(List<String> trees, FieldPath list) {
        return IntStream.range(0, trees.size())
                .filter(i -> SandboxPath.isWithin(path, trees.get(i)))
                .mapToObj(list::index)
                .toList();
    }

    @Override
    public String toString() {
        return (write ? "write " : "read ") + path;
    }
}
