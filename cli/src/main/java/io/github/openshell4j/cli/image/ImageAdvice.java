package io.github.openshell4j.cli.image;

import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.Verb;
import io.github.openshell4j.core.effective.Baseline;
import io.github.openshell4j.core.evaluation.SandboxPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds the directories that an image seems to need and a policy leaves closed. It suggests and never grants. */
public final class ImageAdvice {
    /** Links into {@code /usr}, the kernel's devices, and OpenShell's own. Nobody should be told to declare them. */
    private static final List<String> NEVER_SUGGESTED =
            List.of("/lib64", "/bin", "/sbin", "/dev", "/sandbox", "/.openshell");

    /** Directories that hold one directory for each application or user. */
    private static final Set<String> SHARED = Set.of("opt", "srv", "home", "var", "mnt", "data");

    /** Those of them that are empty in a base image, so that whatever is there was put there on purpose. */
    private static final Set<String> EMPTY_AT_FIRST = Set.of("opt", "srv", "mnt", "data");

    /** The rest of the top level of a base image. */
    private static final Set<String> USUAL =
            Set.of("boot", "lib32", "libx32", "lost+found", "media", "root", "run", "sys");

    private final List<String> open = new ArrayList<>(NEVER_SUGGESTED);
    private final SortedMap<String, String> reasons = new TreeMap<>(Utf8Order.INSTANCE);

    private ImageAdvice(FilesystemPolicy files) {
        open.addAll(files.readOnly());
        open.addAll(files.readWrite());
    }

    /** The {@code fs read} directives to consider, by path; none lies under another. */
    public static List<Directive> of(Image image, SourcedPolicy policy) {
        FilesystemPolicy files = Baseline.addTo(policy, path -> true).policy().filesystemOrDefault();
        ImageAdvice advice = new ImageAdvice(files);
        if (!files.includeWorkdir()) {
            advice.consider(components(image.workdir()), "the image's working directory");
        }
        for (String argument : image.command()) {
            advice.considerArgument(argument);
        }
        for (String directory : image.directories()) {
            List<String> parts = components(directory);
            boolean added = parts.size() == 2
                    ? EMPTY_AT_FIRST.contains(parts.get(0))
                    : !SHARED.contains(parts.get(0))
                            && !USUAL.contains(parts.get(0))
                            && !directory.endsWith(".usr-is-merged");
            if (added) {
                advice.consider(parts, "a directory in the image");
            }
        }
        return advice.directives();
    }

    /** The names along a path, after {@code .} and {@code ..} have been resolved. */
    static List<String> components(String path) {
        String normal = SandboxPath.normalize(path);
        return normal.equals("/") ? List.of() : List.of(normal.substring(1).split("/", -1));
    }

    /** An argument may be a class path, so each of its entries counts. */
    private void considerArgument(String argument) {
        if (!argument.startsWith("/") || argument.chars().anyMatch(Character::isWhitespace)) {
            return;
        }
        for (String path : argument.split(":", -1)) {
            List<String> parts = components(path);
            if (path.startsWith("/") && !parts.isEmpty() && !isOpen(path)) {
                consider(directoryOf(parts), "the image's command uses " + path);
            }
        }
    }

    private static List<String> directoryOf(List<String> file) {
        int depth = SHARED.contains(file.get(0)) ? Math.min(2, file.size()) : file.size() - 1;
        // A file in the root stands for itself, since its parent is everything.
        List<String> kept = file.subList(0, Math.max(1, depth));
        return kept.contains("*") ? kept.subList(0, kept.indexOf("*")) : kept;
    }

    private void consider(List<String> parts, String reason) {
        if (!parts.isEmpty()) {
            reasons.putIfAbsent("/" + String.join("/", parts), reason);
        }
    }

    private List<Directive> directives() {
        List<Directive> directives = new ArrayList<>();
        reasons.forEach((path, reason) -> {
            if (!isOpen(path) && !hasSuggestedAncestor(path)) {
                directives.add(Directive.of(Verb.FS, "read", path).with("reason", reason));
            }
        });
        return directives;
    }

    private boolean hasSuggestedAncestor(String path) {
        for (int slash = path.indexOf('/', 1); slash > 0; slash = path.indexOf('/', slash + 1)) {
            if (reasons.containsKey(path.substring(0, slash))) {
                return true;
            }
        }
        return false;
    }

    private boolean isOpen(String path) {
        return open.stream().anyMatch(tree -> SandboxPath.isWithin(path, tree));
    }
}
