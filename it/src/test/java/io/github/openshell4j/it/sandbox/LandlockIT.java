package io.github.openshell4j.it.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import io.github.openshell4j.core.effective.Baseline;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.it.harness.Result;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;

/** Runs the example under the kernel's Landlock, with the paths of its generated policy and OpenShell's baseline. */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
class LandlockIT {
    private static final int NO_LANDLOCK = 77;

    @TempDir(factory = OutsideTheBaseline.class)
    static Path image;

    private static HttpServer server;

    /** The baseline makes all of {@code /tmp} writable, so nothing could be refused there. */
    static final class OutsideTheBaseline implements TempDirFactory {
        @Override
        public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext extension)
                throws IOException {
            return Files.createTempDirectory(Path.of("/var/tmp"), "openshell4j");
        }
    }

    @BeforeAll
    static void prepareTheImage() throws IOException {
        assumeTrue(Command.of(image, "sh", "-c", "command -v gcc").run().exitCode() == 0, "needs gcc");
        Path source = Cases.checkout().resolve("it/src/test/resources/sandbox/confine.c");
        Command.of(image, "gcc", "-o", "confine", source.toString()).run().assertSucceeded();
        assumeTrue(Command.of(image, "./confine", "--", "/bin/true").run().exitCode() != NO_LANDLOCK, "needs Landlock");

        Command.of(image, "cp", "-R", System.getProperty("java.home") + "/.", "jdk")
                .run()
                .assertSucceeded();
        Files.createDirectory(image.resolve("cache"));
        Files.createDirectory(image.resolve("undeclared"));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream body = exchange.getResponseBody()) {
                body.write("hello".getBytes(UTF_8));
            }
        });
        server.start();
    }

    @AfterAll
    static void cleanUp() {
        // JUnit would log a warning for each of the links that Debian's JDK has into /etc.
        Command.of(image, "rm", "-rf", "jdk").run().assertSucceeded();
        if (server != null) {
            server.stop(0);
        }
    }

    @Test
    void theExampleStartsWritesItsCacheAndIsRefusedAnyOtherPath(@TempDir Path workdir) throws IOException {
        compile(workdir, true);

        assertThat(runConfined(workdir, "cache").assertSucceeded().stdout()).startsWith("hello");
        assertThat(image.resolve("cache/acme/tools")).hasContent("hello");

        runConfined(workdir, "undeclared").assertFailedWith("AccessDeniedException");
        assertThat(image.resolve("undeclared")).isEmptyDirectory();
    }

    @Test
    void withoutJvmPathsItDoesNotStart(@TempDir Path workdir) throws IOException {
        compile(workdir, false);

        runConfined(workdir, "cache").assertFailedWith("jdk/bin/java: Permission denied");
    }

    /** Compiles the example, with its JDK and its cache moved into the stand-in image. */
    private static void compile(Path workdir, boolean jvmPaths) throws IOException {
        ConsumerProject project = ConsumerProject.copyOf("it/example", workdir);
        project.edit(
                "openshell-annotate.toml",
                "/opt/java/openjdk/bin/java\"",
                image + "/jdk/bin/java\"\n[policy]\njvm_paths = " + jvmPaths);
        project.edit("src/main/java/com/example/agent/Cache.java", "/var/cache/agent", image + "/cache");
        Files.copy(Jars.of("runtime-annotations"), workdir.resolve("runtime.jar"));
        try (Stream<Path> sources = Files.list(workdir.resolve("src/main/java/com/example/agent"))) {
            Command.of(workdir, image + "/jdk/bin/javac", "-d", "target/classes", "-cp", "runtime.jar")
                    .with(List.of("-processorpath", Jars.of("processor").toString()))
                    .with(sources.map(Path::toString).toList())
                    .run()
                    .assertSucceeded();
        }
    }

    private static Result runConfined(Path workdir, String cache) {
        FilesystemPolicy files = PolicyReader.read(
                        workdir.resolve("target/classes/META-INF/openshell/policy.yaml"), "policy.yaml")
                .policy()
                .filesystemOrDefault();
        assertThat(files.includeWorkdir()).isTrue();
        Command confine = Command.of(workdir, image + "/confine", "-w", workdir.toString());
        Stream.concat(files.readOnly().stream(), Baseline.READ_ONLY.stream())
                .forEach(path -> confine.with(List.of("-r", path)));
        Stream.concat(files.readWrite().stream(), Baseline.READ_WRITE.stream())
                .forEach(path -> confine.with(List.of("-w", path)));
        String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
        return confine.with(List.of("--", image + "/jdk/bin/java", "-cp", "target/classes:runtime.jar"))
                .with(List.of("-Dagent.github=" + url, "-Dagent.wiki=" + url, "-Dagent.cache=" + image.resolve(cache)))
                .with(List.of("com.example.agent.Agent", "acme/tools"))
                .run();
    }
}
