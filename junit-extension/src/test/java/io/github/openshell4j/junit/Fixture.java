package io.github.openshell4j.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.github.openshell4j.core.io.TextFiles;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Event;
import org.junit.platform.testkit.engine.EventType;

/** A Maven-shaped module that the real processor compiles and the real engines test. */
final class Fixture {
    static final String CONFIG = "openshell-annotate.toml";
    static final String POLICY = "openshell/policy.yaml";
    static final String MAXIMUM = "openshell/maximum.yaml";
    static final String APP = "src/main/java/App.java";
    static final String JAVA = "[languages]\njava = \"/usr/bin/java\"\n";

    private static final String IMPORTS = """
            import io.github.openshell4j.junit.*;
            import io.github.openshell4j.prover.*;
            import java.lang.annotation.*;
            import org.junit.jupiter.api.*;
            """;

    private final Path root;
    private final List<Path> libraries = new ArrayList<>();
    private final Map<String, String> parameters = new HashMap<>();
    private final Map<String, String> environment = new HashMap<>();

    Fixture(Path root) {
        this.root = root;
        write("pom.xml", "<project><artifactId>" + root.getFileName() + "</artifactId></project>");
        write(CONFIG, JAVA);
    }

    Path path(String file) {
        return root.resolve(file);
    }

    String read(String file) {
        return TextFiles.read(path(file), file, TextFiles.MIB);
    }

    Fixture write(String file, String text) {
        TextFiles.write(path(file), file, text);
        return this;
    }

    /** Compiles an application that is one comment for each directive, from line 1. */
    Fixture declaring(String... directives) {
        String comments = Stream.of(directives)
                .map(directive -> "// @openshell " + directive + " reason=because\n")
                .collect(Collectors.joining());
        return write(APP, comments + "class App {}\n").compile();
    }

    Fixture compile(String... options) {
        return javac(APP, "target/classes", options);
    }

    /** Compiles the test source, whose main class must be {@code T}. */
    Fixture testedBy(String source) {
        return write("src/test/java/T.java", IMPORTS + source)
                .javac("src/test/java/T.java", "target/test-classes", "-proc:none");
    }

    Fixture dependingOn(Fixture library) {
        return dependingOn(library.path("target/classes"));
    }

    Fixture dependingOn(Path entry) {
        libraries.add(entry);
        return this;
    }

    Fixture parameter(String name, String value) {
        parameters.put(name, value);
        return this;
    }

    Fixture variable(String name, String value) {
        environment.put(name, value);
        return this;
    }

    /** Runs the tests once with the update switch. */
    Run update() {
        try {
            return parameter("openshell.update", "true").run();
        } finally {
            parameters.remove("openshell.update");
        }
    }

    Fixture committed() {
        update().assertPassed();
        return this;
    }

    Run run() {
        return withTestClass(test -> {
            PrintStream console = System.out;
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setOut(new PrintStream(printed, true, UTF_8));
            try {
                List<Event> events = Stream.of(
                                EngineTestKit.engine(new PolicyEngine(environment)),
                                EngineTestKit.engine(new JupiterTestEngine()))
                        .flatMap(engine -> engine
                                .selectors(selectClass(test))
                                .configurationParameters(parameters)
                                .execute()
                                .allEvents()
                                .stream())
                        .toList();
                return new Run(events, printed.toString(UTF_8));
            } finally {
                System.setOut(console);
            }
        });
    }

    <T> T withTestClass(Function<Class<?>, T> use) {
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        try {
            List<URL> urls = new ArrayList<>();
            for (Path entry : Stream.concat(
                            libraries.stream(), Stream.of(path("target/test-classes"), path("target/classes")))
                    .toList()) {
                urls.add(entry.toUri().toURL());
            }
            try (URLClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), outer)) {
                thread.setContextClassLoader(loader);
                return use.apply(loader.loadClass("T"));
            }
        } catch (IOException | ClassNotFoundException e) {
            throw new AssertionError(e);
        } finally {
            thread.setContextClassLoader(outer);
        }
    }

    private Fixture javac(String source, String output, String... options) {
        List<String> arguments = new ArrayList<>(List.of(options));
        String classPath = Stream.concat(
                        libraries.stream().map(Path::toString), Stream.of(System.getProperty("java.class.path")))
                .collect(Collectors.joining(File.pathSeparator));
        arguments.addAll(List.of(
                "-cp",
                classPath,
                "-processorpath",
                classPath,
                "-d",
                path(output).toString(),
                path(source).toString()));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int exitCode = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));
        assertThat(exitCode).as(errors.toString(UTF_8)).isZero();
        return this;
    }

    /** What the engines reported, and what the tests printed. */
    record Run(List<Event> events, String printed) {
        List<String> started() {
            return events.stream()
                    .filter(event -> event.getType() == EventType.STARTED
                            && event.getTestDescriptor().isTest())
                    .map(event -> event.getTestDescriptor().getDisplayName())
                    .toList();
        }

        List<Throwable> failures() {
            return events.stream()
                    .flatMap(event -> event.getPayload().stream())
                    .flatMap(payload -> payload instanceof TestExecutionResult result
                            ? result.getThrowable().stream()
                            : Stream.empty())
                    .toList();
        }

        Run assertPassed() {
            assertThat(failures()).isEmpty();
            assertThat(started()).isNotEmpty();
            return this;
        }

        /** The message of the only failure. */
        String failure() {
            assertThat(failures()).hasSize(1);
            return failures().get(0).getMessage();
        }
    }
}
