package io.github.openshell4j.it.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.it.harness.ConsumerProject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Real code bases, whose sources the {@code benchmark} profile puts on the class path. */
enum CodeBase {
    GUAVA("Guava", "guava-", "com.google", "common\\.(?!util\\.concurrent\\.internal)|thirdparty"),
    /** It checks that gains carry over, so do not profile with it. */
    COMMONS_MATH("Commons Math", "commons-math3-", "org.apache", "commons\\.math3");

    private static final int GRANTS_PER_COPY = 10;
    private static final List<String> LIBRARIES =
            List.of("failureaccess", "jspecify", "error_prone_annotations", "j2objc-annotations");

    final String title;
    private final String jarPrefix;
    private final String vendor;
    private final String ownPackages;

    CodeBase(String title, String jarPrefix, String vendor, String ownPackages) {
        this.title = title;
        this.jarPrefix = jarPrefix;
        this.vendor = vendor;
        this.ownPackages = ownPackages;
    }

    /** The code declares nothing, so it joins the example, and each copy brings ten files with a grant and its call. */
    ConsumerProject project(Path root, int copies) throws IOException {
        ConsumerProject project = ConsumerProject.copyOf("it/example", root);
        for (int copy = 0; copy < copies; copy++) {
            copyTo(project, "copy" + copy);
            for (int grant = 0; grant < GRANTS_PER_COPY; grant++) {
                int index = (copy * GRANTS_PER_COPY + grant) * Sources.FILES_PER_GRANT;
                Sources.JAVA.write(project, index, "svc" + index + ".acme.dev");
            }
        }
        return project;
    }

    /** Writes the sources to {@code src/main/java}, with {@code name} in place of the vendor in their packages. */
    private void copyTo(ConsumerProject project, String name) throws IOException {
        String folder = vendor.replace('.', '/');
        try (ZipFile jar = new ZipFile(jar(jarPrefix))) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith(folder) && entry.getName().endsWith(".java")) {
                    String text = new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
                    project.write(
                            "src/main/java/com/" + name + entry.getName().substring(folder.length()),
                            text.replaceAll(vendor + "\\.(?=" + ownPackages + ")", "com." + name + "."));
                }
            }
        }
    }

    /** What they need to compile. */
    static String libraries() {
        return LIBRARIES.stream().map(CodeBase::jar).collect(Collectors.joining(File.pathSeparator));
    }

    private static String jar(String prefix) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> new File(entry).getName().startsWith(prefix))
                .findFirst()
                .orElseThrow(() -> new AssertionError(prefix + " is not on the class path: run with -Pbenchmark"));
    }
}
