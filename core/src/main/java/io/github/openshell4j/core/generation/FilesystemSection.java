package io.github.openshell4j.core.generation;

import static io.github.openshell4j.core.generation.GenerationTag.CONFLICT_WITH_BASE;
import static io.github.openshell4j.core.generation.GenerationTag.NO_PATHS;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration.FileGrant;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.effective.Baseline;
import io.github.openshell4j.core.evaluation.SandboxPath;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Builds {@code filesystem_policy} from declarations, the base policy, the system paths and what a JVM needs. */
final class FilesystemSection {
    private static final List<String> SYSTEM_READS = List.of("/usr", "/lib", "/etc", "/proc", "/dev/urandom");
    private static final List<String> SYSTEM_WRITES = List.of("/tmp", "/dev/null");
    private static final String JVM = "/bin/java";

    private final Config config;
    private final Draft draft;
    private final SortedMap<String, List<Origin>> reads = new TreeMap<>(Utf8Order.INSTANCE);
    private final SortedMap<String, List<Origin>> writes = new TreeMap<>(Utf8Order.INSTANCE);

    private FilesystemSection(Config config, Draft draft) {
        this.config = config;
        this.draft = draft;
    }

    /**
     * The section, or null if it would say nothing.
     *
     * @param networked whether the policy has a network rule, in which case OpenShell adds its baseline paths
     */
    static @Nullable FilesystemPolicy build(List<FileGrant> declared, boolean networked, Config config, Draft draft) {
        FilesystemSection section = new FilesystemSection(config, draft);
        for (FileGrant grant : declared) {
            add(grant.write() ? section.writes : section.reads, grant.path(), List.of(grant.origin()));
        }
        section.addBase();
        Config.SystemPaths system = config.policy().systemPaths();
        boolean withSystem = system == Config.SystemPaths.ALWAYS || (system == Config.SystemPaths.AUTO && !networked);
        if (withSystem) {
            section.addSystemPaths();
        }
        if (config.policy().jvmPaths()) {
            section.addJvmPaths(networked ? Baseline.READ_ONLY : withSystem ? SYSTEM_READS : List.of());
        }
        section.reads.keySet().removeAll(section.writes.keySet());
        return section.finish(networked);
    }

    private static void add(Map<String, List<Origin>> paths, String path, List<Origin> origins) {
        paths.putIfAbsent(path, new ArrayList<>());
        paths.get(path).addAll(origins);
    }

    private void addBase() {
        FilesystemPolicy base = draft.base().policy().filesystemOrDefault();
        Origins origins = draft.base().origins();
        for (int i = 0; i < base.readOnly().size(); i++) {
            add(reads, base.readOnly().get(i), origins.of(FieldPath.READ_ONLY.index(i)));
        }
        for (int i = 0; i < base.readWrite().size(); i++) {
            add(writes, base.readWrite().get(i), origins.of(FieldPath.READ_WRITE.index(i)));
        }
        List<Origin> workdir = origins.exactly(FieldPath.INCLUDE_WORKDIR);
        if (!workdir.isEmpty() && base.includeWorkdir() != config.policy().includeWorkdir()) {
            draft.diagnostics()
                    .add(Diagnostic.error(
                                    CONFLICT_WITH_BASE,
                                    workdir.get(0).location(),
                                    "`include_workdir` differs from the setting in " + config.file())
                            .withHelp("set `include_workdir = " + base.includeWorkdir() + "` under `[policy]` there"));
        }
    }

    /** A path that is already listed keeps its access, as it does under OpenShell's baseline. */
    private void addSystemPaths() {
        List<Origin> origin = List.of(new Origin(config.location(), "[policy].system_paths"));
        for (String path : SYSTEM_READS) {
            reads.putIfAbsent(path, new ArrayList<>(origin));
        }
        for (String path : SYSTEM_WRITES) {
            if (!reads.containsKey(path)) {
                writes.putIfAbsent(path, origin);
            }
        }
    }

    private void addJvmPaths(List<String> readableAnyway) {
        String java = config.languages().getOrDefault(Directive.JAVA, "");
        if (!java.endsWith(JVM)) {
            return;
        }
        addJvmPath("/dev/random", "without it SecureRandom stalls for seconds");
        addJvmPath("/sys/fs/cgroup", "without it the JVM ignores memory and CPU limits");
        String home = java.substring(0, java.length() - JVM.length());
        boolean readable = false;
        for (String directory : readableAnyway) {
            readable |= SandboxPath.isWithin(home, directory);
        }
        if (!readable && home.startsWith("/") && !home.contains("*")) {
            addJvmPath(home, "the JDK");
        }
    }

    private void addJvmPath(String path, String why) {
        add(reads, path, List.of(new Origin(config.location(), "[policy].jvm_paths: " + why)));
    }

    private @Nullable FilesystemPolicy finish(boolean networked) {
        boolean includeWorkdir = config.policy().includeWorkdir();
        if (reads.isEmpty() && writes.isEmpty()) {
            if (includeWorkdir) {
                return null;
            }
            if (!networked) {
                draft.diagnostics()
                        .add(Diagnostic.error(
                                        NO_PATHS,
                                        config.location(),
                                        "the policy would list no path, and OpenShell runs such a sandbox unconfined")
                                .withHelp("declare what is read, or remove `system_paths = \"never\"`"));
            }
        }
        draft.cite(FieldPath.FILESYSTEM, List.of(Origin.at(config.location())));
        draft.cite(FieldPath.INCLUDE_WORKDIR, List.of(new Origin(config.location(), "[policy].include_workdir")));
        return new FilesystemPolicy(
                includeWorkdir, cite(FieldPath.READ_ONLY, reads), cite(FieldPath.READ_WRITE, writes));
    }

    private List<String> cite(FieldPath list, SortedMap<String, List<Origin>> paths) {
        int index = 0;
        for (List<Origin> origins : paths.values()) {
            draft.cite(list.index(index++), origins);
        }
        return List.copyOf(paths.keySet());
    }
}
