package io.github.openshell4j.it.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Programs that a machine may lack. Asking for a missing one skips the test. */
public final class Tools {
    private Tools() {}

    /** The home of a JDK 25. */
    public static Path secondJdk() {
        return home("SECOND_JDK", "javac");
    }

    static Path gradle() {
        return home("GRADLE_HOME", "gradle").resolve("bin/gradle");
    }

    private static Path home(String variable, String program) {
        String home = System.getenv(variable);
        assumeTrue(
                home != null && Files.isExecutable(Path.of(home, "bin", program)),
                "set " + variable + " to run this test");
        return Path.of(home);
    }
}
