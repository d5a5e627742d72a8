package io.github.openshell4j.prover.internal.logic;

import com.microsoft.z3.Version;
import io.github.openshell4j.prover.internal.limit.Deadline;
import io.github.openshell4j.prover.internal.limit.Undecidable;
import org.jspecify.annotations.Nullable;

/** Loads Z3's native code, once, and makes sure that it is the release that the prover was tested with. */
final class Z3Library {
    private static final String EXPECTED = "4.14.1";

    /** Empty once it has loaded. */
    private static @Nullable String problem;

    private Z3Library() {}

    static void require(Deadline deadline) {
        long start = System.nanoTime();
        String found = load();
        deadline.refundSince(start);
        if (!found.isEmpty()) {
            throw new Undecidable(Undecidable.Kind.SOLVER, found);
        }
    }

    private static synchronized String load() {
        if (problem == null) {
            try {
                problem = problemWith(Version.getMajor() + "." + Version.getMinor() + "." + Version.getBuild());
            } catch (LinkageError | RuntimeException e) {
                Throwable cause = e.getCause() == null ? e : e.getCause();
                problem = "Z3 did not load ("
                        + String.valueOf(cause.getMessage()).lines().findFirst().orElse("")
                        + "); it needs glibc 2.34, macOS 13 or Windows, and a `java.io.tmpdir` in which code may be"
                        + " written and run";
            }
        }
        return problem;
    }

    static String problemWith(String version) {
        return version.equals(EXPECTED)
                ? ""
                : "Z3 " + version + " loaded in place of " + EXPECTED
                        + "; take the other Z3 off the class path and `LD_LIBRARY_PATH`";
    }
}
