package io.github.openshell4j.core.effective;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The paths that the supervisor adds at startup to a policy with any network rule, so that the proxy can be used. */
public final class Baseline {
    public static final List<String> READ_ONLY =
            List.of("/usr", "/lib", "/etc", "/app", "/var/log", "/proc", "/dev/urandom");
    public static final List<String> READ_WRITE = List.of("/tmp", "/dev/null");

    /** The origin of each path that is added. */
    public static final Origin ORIGIN = Origin.at(Location.of("OpenShell's baseline"));

    private Baseline() {}

    /** The policy as it is saved after startup. A path that is listed keeps its access and its place. */
    public static SourcedPolicy addTo(SourcedPolicy sourced, Predicate<String> existsInImage) {
        Policy policy = sourced.policy();
        if (policy.rules().isEmpty()) {
            return sourced;
        }
        FilesystemPolicy written = policy.filesystemOrDefault();
        Predicate<String> isAdded = path ->
                !written.readOnly().contains(path) && !written.readWrite().contains(path) && existsInImage.test(path);
        Map<FieldPath, List<Origin>> origins =
                new LinkedHashMap<>(sourced.origins().asMap());
        FilesystemPolicy enriched = new FilesystemPolicy(
                written.includeWorkdir(),
                extend(written.readOnly(), READ_ONLY, isAdded, FieldPath.READ_ONLY, origins),
                extend(written.readWrite(), READ_WRITE, isAdded, FieldPath.READ_WRITE, origins));
        return new SourcedPolicy(policy.withFilesystem(enriched), new Origins(origins));
    }

    private static List<String> extend(
            List<String> written,
            List<String> baseline,
            Predicate<String> isAdded,
            FieldPath list,
            Map<FieldPath, List<Origin>> origins) {
        List<String> paths = new ArrayList<>(written);
        for (String path : baseline) {
            if (isAdded.test(path)) {
                origins.put(list.index(paths.size()), List.of(ORIGIN));
                paths.add(path);
            }
        }
        return paths;
    }
}
