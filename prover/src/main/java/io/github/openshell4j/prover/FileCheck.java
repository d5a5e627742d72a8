package io.github.openshell4j.prover;

import io.github.openshell4j.core.effective.Baseline;
import io.github.openshell4j.core.evaluation.FileAccess;
import io.github.openshell4j.core.evaluation.SandboxPath;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares the paths that a candidate may use with a bound. It needs no solver. */
final class FileCheck {

    /** An access to everything at and below a normalised path, or to the working directory. */
    private record PathGrant(FileAccess access, FieldPath field) {
        boolean isWorkdir() {
            return access.path().equals(FileAccess.WORKDIR);
        }
    }

    private final SourcedPolicy written;
    private final Policy candidate;
    private final List<PathGrant> grants;
    private final Tally tally;
    private @Nullable SourcedPolicy withBaseline;

    FileCheck(SourcedPolicy written, Tally tally) {
        this.written = written;
        this.candidate = effective(written.policy());
        this.grants = grants(candidate);
        this.tally = tally;
    }

    /**
     * Checks that the bound covers every path.
     *
     * @param isMaximum whether a bound without paths grants nothing, rather than being a policy that runs unconfined
     */
    void within(Policy writtenBound, boolean isMaximum) {
        Policy bound = effective(writtenBound);
        List<PathGrant> covers = grants(bound);
        if (covers.isEmpty() && (grants.isEmpty() || !isMaximum)) {
            return;
        }
        if (grants.isEmpty()) {
            unconfined();
        }
        for (PathGrant grant : grants) {
            List<String> trees = new ArrayList<>();
            for (PathGrant cover : covers) {
                if ((cover.access.write() || !grant.access.write())
                        && covers(cover.access.path(), grant.access.path())) {
                    trees.add(cover.access.path());
                }
            }
            if (trees.isEmpty()) {
                report(
                        grant,
                        grant.access,
                        covers.isEmpty() || !grant.access.decide(bound).isAllowed());
            } else if (!trees.contains(grant.access.path()) && !trees.contains("/")) {
                assumeNoLink(grant);
            }
        }
    }

    /** Checks that no path at or below the forbidden one is granted. */
    void neverGrants(Forbidden.Files forbidden) {
        String tree = SandboxPath.normalize(forbidden.path());
        if (grants.isEmpty()) {
            unconfined();
        }
        for (PathGrant grant : grants) {
            String path = grant.access.path();
            if (forbidden.onlyWrites() && !grant.access.write()) {
                continue;
            }
            if (covers(tree, path) || covers(path, tree)) {
                report(grant, new FileAccess(forbidden.onlyWrites(), covers(tree, path) ? path : tree), true);
            } else if (grant.isWorkdir() && tree.equals("/")) {
                report(grant, new FileAccess(forbidden.onlyWrites(), path), true);
            } else if (grant.isWorkdir()) {
                tally.undecided(
                        Reason.UNRESOLVED_WORKDIR,
                        "the image chooses the working directory, which may hold or lie in `" + tree
                                + "`; set `include_workdir` to false and list it");
            } else {
                assumeNoLink(grant);
            }
        }
    }

    private void unconfined() {
        tally.exceeds(new Witness.File(Witness.Use.UNCONFINED, "/"), FieldPath.FILESYSTEM);
    }

    private void report(PathGrant grant, FileAccess access, boolean isRefusedByBound) {
        if (isRefusedByBound && access.decide(candidate).isAllowed()) {
            Witness.Use use = access.write() ? Witness.Use.WRITE : Witness.Use.READ;
            if (withBaseline == null) {
                withBaseline = Baseline.addTo(written, path -> true);
            }
            tally.exceeds(Violation.of(new Witness.File(use, access.path()), withBaseline, grant.field));
        } else if (!SandboxPath.isWithin(access.path(), FileAccess.RESERVED)) {
            tally.undecided(Reason.INVALID_WITNESS, "the evaluator does not confirm `" + access + "`");
        } else {
            assumeNoLink(grant); // the path itself stays closed
        }
    }

    private void assumeNoLink(PathGrant grant) {
        if (passesKernelLink(grant.access.path())) {
            tally.undecided(
                    Reason.UNRESOLVED_FILESYSTEM_PATH,
                    "`" + grant.access.path() + "` passes through a link of the kernel's, which may lead anywhere");
        } else {
            tally.assumes(Assumption.PATHS_NOT_SYMLINKS);
        }
    }

    private static boolean passesKernelLink(String path) {
        return (path.startsWith("/proc/") || path.startsWith("/dev/"))
                && path.matches("(?s)/proc/(self|thread-self|[0-9]+)/.*|/dev/fd(/.*)?|/dev/std.*");
    }

    /** Only the working directory covers the working directory, and it covers nothing else. */
    private static boolean covers(String tree, String path) {
        return tree.equals(path) || (tree.startsWith("/") && path.startsWith(tree.equals("/") ? tree : tree + "/"));
    }

    private static Policy effective(Policy written) {
        return Baseline.addTo(SourcedPolicy.of(written), path -> true).policy();
    }

    private static List<PathGrant> grants(Policy policy) {
        FilesystemPolicy files = policy.filesystemOrDefault();
        List<PathGrant> grants = new ArrayList<>();
        for (int i = 0; i < files.readWrite().size(); i++) {
            grants.add(new PathGrant(
                    FileAccess.write(SandboxPath.normalize(files.readWrite().get(i))), FieldPath.READ_WRITE.index(i)));
        }
        if (files.includeWorkdir()) {
            grants.add(new PathGrant(FileAccess.write(FileAccess.WORKDIR), FieldPath.INCLUDE_WORKDIR));
        }
        for (int i = 0; i < files.readOnly().size(); i++) {
            grants.add(new PathGrant(
                    FileAccess.read(SandboxPath.normalize(files.readOnly().get(i))), FieldPath.READ_ONLY.index(i)));
        }
        return grants;
    }
}
