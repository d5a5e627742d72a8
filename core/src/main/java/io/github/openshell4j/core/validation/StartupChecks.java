package io.github.openshell4j.core.validation;

import static io.github.openshell4j.core.validation.Validator.MAX_ID;
import static io.github.openshell4j.core.validation.Validator.MAX_PATH_BYTES;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.evaluation.SandboxPath;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Policy;
import java.util.List;

/** The rules for the sections that take effect when a sandbox starts: its paths and its identity. */
final class StartupChecks {
    private static final int MAX_PATHS = 256;

    private StartupChecks() {}

    static void check(Policy policy, Role role, Findings findings) {
        FilesystemPolicy filesystem = policy.filesystemOrDefault();
        paths(filesystem.readOnly(), false, findings);
        paths(filesystem.readWrite(), true, findings);
        int count = filesystem.readOnly().size() + filesystem.readWrite().size();
        if (count == 0
                && !filesystem.includeWorkdir()
                && policy.rules().isEmpty()
                && findings.isReadable(FieldPath.FILESYSTEM)) {
            findings.warning(
                    FieldPath.FILESYSTEM,
                    PolicyTag.UNCONFINED,
                    "the policy lists no path, and OpenShell runs such a sandbox unconfined",
                    "list what is read, such as `/usr`");
        } else if (count > MAX_PATHS) {
            int readOnly = filesystem.readOnly().size();
            findings.error(
                    readOnly > MAX_PATHS
                            ? FieldPath.READ_ONLY.index(MAX_PATHS)
                            : FieldPath.READ_WRITE.index(MAX_PATHS - readOnly),
                    PolicyTag.TOO_MANY_ITEMS,
                    "the policy lists " + count + " paths, and OpenShell takes at most " + MAX_PATHS,
                    "list a directory in place of the paths below it");
        }
        identity("run_as_user", policy.process().runAsUser(), role, findings);
        identity("run_as_group", policy.process().runAsGroup(), role, findings);
    }

    private static void paths(List<String> paths, boolean writable, Findings findings) {
        for (int i = 0; i < paths.size(); i++) {
            String path = paths.get(i);
            FieldPath field = (writable ? FieldPath.READ_WRITE : FieldPath.READ_ONLY).index(i);
            if (path.getBytes(UTF_8).length > MAX_PATH_BYTES) {
                findings.error(
                        field, PolicyTag.INVALID_FILE_PATH, "the path is longer than " + MAX_PATH_BYTES + " bytes", "");
            } else if (!path.startsWith("/")) {
                findings.error(
                        field,
                        PolicyTag.INVALID_FILE_PATH,
                        "the path `" + path + "` is not absolute",
                        "start it with `/`; `~` and variables are not expanded");
            } else if ((path + "/").contains("/../")) {
                findings.error(
                        field,
                        PolicyTag.INVALID_FILE_PATH,
                        "the path `" + path + "` holds `..`",
                        "write the path that it leads to");
            } else if (writable && path.replace("/", "").isEmpty()) {
                findings.error(
                        field,
                        PolicyTag.INVALID_FILE_PATH,
                        "`" + path + "` would make every file writable",
                        "list the directories that are written");
            } else if (writable && SandboxPath.normalize(path).equals("/")) {
                findings.warning(
                        field,
                        PolicyTag.UNCONFINED,
                        "`" + path + "` makes every file writable",
                        "list the directories that are written");
            } else if (path.contains("*") || path.contains("${")) {
                findings.warning(
                        field,
                        PolicyTag.NEVER_MATCHES,
                        "`" + path + "` is taken as it is written: a file's path has no wildcards or variables",
                        "name a directory, which grants all below it");
            }
        }
    }

    private static void identity(String key, String value, Role role, Findings findings) {
        long id = numericId(value);
        boolean isRoot = id == 0 || value.equals("root");
        if (value.isEmpty() || value.equals("sandbox") || id > 0 || (isRoot && role == Role.COMPARED)) {
            return;
        }
        findings.error(
                FieldPath.PROCESS.key(key),
                PolicyTag.INVALID_IDENTITY,
                "`" + key + "` cannot be `" + value + "`" + (isRoot ? ": a sandbox never runs as root" : ""),
                "use `sandbox`, or an id from 1 to " + MAX_ID + " in quotes");
    }

    /** The id that the digits spell, or -1. */
    private static long numericId(String text) {
        long id = text.isEmpty() ? -1 : 0;
        for (int i = 0; i < text.length() && id >= 0; i++) {
            int digit = text.charAt(i) - '0';
            id = digit < 0 || digit > 9 || id * 10 + digit > MAX_ID ? -1 : id * 10 + digit;
        }
        return id;
    }
}
