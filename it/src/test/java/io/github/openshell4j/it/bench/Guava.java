package io.github.openshell4j.it.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.it.harness.ConsumerProject;
import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A real code base: Guava's sources, which the {@code benchmark} profile puts on the class path. */
final class Guava {
    private static final List<String> LIBRARIES =
            List.of("failureaccess", "jspecify", "error_prone_annotations", "j2objc-annotations");

    private Guava() {}

    /** Writes the sources to {@code src/main/java}, with {@code name} in place of {@code google} in their packages. */
    static void copyTo(ConsumerProject project, String name) throws IOException {
        try (ZipFile jar = new ZipFile(jar("guava-"))) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith("com/") && entry.getName().endsWith(".java")) {
                    String text = new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
                    project.write(
                            "src/main/java/" + entry.getName().replace("com/google/", "com/" + name + "/"),
                            text.replaceAll(
                                    "com\\.google\\.(?=common\\.(?!util\\.concurrent\\.internal)|thirdparty)",
                                    "com." + name + "."));
                }
            }
        }
    }

    static String libraries() {
        return LIBRARIES.stream().map(Guava::jar).collect(Collectors.joining(File.pathSeparator));
    }

    private static String jar(String prefix) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> new File(entry).getName().startsWith(prefix))
                .findFirst()
                .orElseThrow(() -> new AssertionError(prefix + " is not on the class path: run with -Pbenchmark"));
    }
}
