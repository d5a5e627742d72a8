package io.github.openshell4j.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.io.TextFiles;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Notices that a Maven build has turned the processor off. Maven does not compile again after such a change, so the old
 * output would go on passing until the next clean build. Gradle does compile again, and deletes it.
 */
final class ProcessorSwitch {
    private static final String POM = "pom.xml";
    private static final String PROPERTY = "maven.compiler.proc";

    private ProcessorSwitch() {}

    /** What has turned the processor off, if anything has since it last ran. */
    static Optional<String> offSince(long lastRun, Path root) {
        if ("none".equals(System.getProperty(PROPERTY))) {
            return Optional.of("`" + PROPERTY + "` is `none`");
        }
        if (root.resolve(POM).toFile().lastModified() <= lastRun) {
            return Optional.empty();
        }
        // A setting of one execution usually concerns the tests, and a profile is usually off. If this errs, one clean
        // build settles it.
        String pom = new String(TextFiles.readBytes(root.resolve(POM), POM, 16 * TextFiles.MIB), UTF_8)
                .replaceAll("(?s)<!--.*?-->|<(executions|profiles)>.*?</\\1>|\\s", "");
        boolean isOff = pom.contains("proc>none<")
                || pom.contains(">-proc:none<")
                || (pom.contains("<annotationProcessorPaths>") && !pom.contains("openshell4j-processor"));
        return isOff
                ? Optional.of("its output is stale, left from before " + POM + " turned it off")
                : Optional.empty();
    }
}
