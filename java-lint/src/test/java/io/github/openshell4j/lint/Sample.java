package io.github.openshell4j.lint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import io.github.openshell4j.annotations.Egress;
import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.Detection;
import io.github.openshell4j.core.lint.Finding;
import io.github.openshell4j.core.lint.Grants;
import io.github.openshell4j.core.lint.Judge;
import io.github.openshell4j.core.lint.Observation;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * A project on disk. Its code is compiled and never run. What is expected of a line stands at its end, after {@code //
 * =>}; nothing is expected of any other.
 */
final class Sample {
    private static final Pattern EXPECTED = Pattern.compile("// => (.*)");
    private static final String IMPORTS = Stream.of(
                    "io.github.openshell4j.annotations",
                    "java.io",
                    "java.net",
                    "java.net.http",
                    "java.nio.channels",
                    "java.nio.file",
                    "java.util")
            .map(name -> "import " + name + ".*; ")
            .collect(Collectors.joining());

    private final Path root;
    private final List<Path> classPath = new ArrayList<>(List.of(locationOf(Egress.class)));
    private final Map<String, String> texts = new LinkedHashMap<>();

    Sample(Path root) {
        this.root = root;
        config("");
    }

    static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new AssertionError(e);
        }
    }

    Sample config(String more) {
        return file(Config.FILE_NAME, "[languages]\njava = \"/usr/bin/java\"\n" + more);
    }

    /** A class with the usual imports on its first line. */
    Sample java(String name, String code) {
        return file("src/main/java/" + name + ".java", IMPORTS + code);
    }

    /** Statements, as the body of a method. */
    Sample statements(String code) {
        return java("A", "class A { void run(String text, int number, boolean flag) throws Exception { " + code + "}}");
    }

    Sample file(String name, String text) {
        TextFiles.write(root.resolve(name), name, text);
        texts.put(name, text);
        return this;
    }

    Sample classPath(List<Path> entries) {
        classPath.addAll(entries);
        return this;
    }

    Detection detect() {
        Project project = Project.at(root).open();
        return JavaLint.detect(project, file -> true, classPath);
    }

    List<Finding> findings() {
        Project project = Project.at(root).open();
        Generation generation = project.generateWithoutLibraries();
        assertThat(generation.diagnostics()).noneMatch(Diagnostic::isError);
        return Judge.findings(detect(), new Grants(project, generation));
    }

    /** Each line's activities are what it says. */
    void assertObserved() {
        Detection detection = detect();
        assertThat(detection.unchecked()).isEmpty();
        assertMarked(detection.observations(), Observation::location, seen -> describe(seen.activity()));
    }

    /** Each line's findings have the tags that it says. */
    void assertFound() {
        assertMarked(
                findings(),
                finding -> finding.diagnostic().location(),
                finding -> finding.diagnostic().tag().label());
    }

    private <T> void assertMarked(List<T> items, Function<T, Location> location, Function<T, String> text) {
        Set<String> actual = new TreeSet<>();
        items.forEach(item -> actual.add(location.apply(item).fileAndLine() + " " + text.apply(item)));
        Set<String> expected = new TreeSet<>();
        texts.forEach((name, content) -> {
            List<String> lines = content.lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                Matcher mark = EXPECTED.matcher(lines.get(i));
                for (String one : mark.find() ? List.of(mark.group(1).split(" \\| ", -1)) : List.<String>of()) {
                    expected.add(name + ":" + (i + 1) + " " + one);
                }
            }
        });
        Set<String> differences = new TreeSet<>();
        expected.stream()
                .filter(line -> !actual.contains(line))
                .forEach(line -> differences.add(line + " is missing\n"));
        actual.stream().filter(line -> !expected.contains(line)).forEach(line -> differences.add(line + " is extra\n"));
        assertThat(differences).isEmpty();
    }

    static String describe(Activity activity) {
        if (activity instanceof Activity.Network call) {
            Destination to = call.destination();
            String url = to.scheme().isEmpty()
                    ? "?"
                    : to.scheme() + "://" + to + (to.isHttp() || to.isWebsocket() ? to.path() : "");
            return (call.method() + " " + url + (call.isDefault() ? " by default" : "")).strip();
        } else if (activity instanceof Activity.FileWrite write) {
            return (write.isDirectory() ? "directory " : "write ") + write.path();
        } else if (activity instanceof Activity.Variable variable) {
            return "env " + variable.name();
        } else if (activity instanceof Activity.Credential credential) {
            return "env " + String.join(" or ", credential.variables());
        } else if (activity instanceof Activity.Subprocess process) {
            return "exec " + process.program();
        }
        return activity instanceof Activity.UrlLiteral literal ? "literal " + literal.destination() : "h2c";
    }

    /** Compiles the named classes, in this order, with lint on. Each message is {@code KIND line text}. */
    Compiled compile(List<String> names, String... options) throws IOException {
        return compile(names, new Starter(), options);
    }

    Compiled compile(List<String> names, Processor processor, String... options) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        Path classes = Files.createDirectories(root.resolve("target/classes"));
        List<String> arguments = new ArrayList<>(List.of(options));
        String path = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        arguments.addAll(List.of("-d", classes.toString(), "-cp", path));
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
            List<Path> sources = names.stream()
                    .map(name -> root.resolve("src/main/java/" + name + ".java"))
                    .toList();
            JavacTask task = (JavacTask)
                    javac.getTask(null, files, messages, arguments, null, files.getJavaFileObjectsFromPaths(sources));
            task.setProcessors(List.of(processor));
            boolean succeeded = task.call();
            return new Compiled(
                    succeeded,
                    messages.getDiagnostics().stream()
                            .map(message ->
                                    message.getKind() + " " + message.getLineNumber() + " " + message.getMessage(null))
                            .toList());
        }
    }

    record Compiled(boolean succeeded, List<String> messages) {}

    @SupportedAnnotationTypes("*")
    class Starter extends AbstractProcessor {
        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (round.processingOver()) {
                Project project = Project.at(root).open();
                CompilerLint.start(environment(), project, project.generateWithoutLibraries());
            }
            return false;
        }

        ProcessingEnvironment environment() {
            return processingEnv;
        }
    }
}
