package io.github.openshell4j.processor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.annotations.Egress;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.project.BuildRecord;
import io.github.openshell4j.core.testing.Tree;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A module on disk, compiled as a build tool would. */
record Build(Path root) {
    static final String IMPORT = "import io.github.openshell4j.annotations.*; ";

    record Result(boolean succeeded, String messages) {
        void assertClean() {
            assertThat(messages).isEmpty();
            assertThat(succeeded).isTrue();
        }

        void assertFailedWith(String... parts) {
            assertThat(messages).contains(parts);
            assertThat(succeeded).isFalse();
        }
    }

    static Path annotations() {
        try {
            return Path.of(Egress.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    Build with(String file, String text) {
        new Tree(root).with(file, text);
        return this;
    }

    /** Runs javac with these options; arguments that end in {@code .java} are files under the root. */
    Result javac(String output, String... arguments) {
        return javac(List.of(new PolicyProcessor(), new TypeClaimer()), output, arguments);
    }

    Result javac(List<Processor> processors, String output, String... arguments) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<String> options = new ArrayList<>(List.of(
                "-d", root.resolve(output).toString(), "-cp", annotations().toString()));
        List<Path> files = new ArrayList<>();
        for (String argument : arguments) {
            if (argument.endsWith(".java")) {
                files.add(root.resolve(argument));
            } else {
                options.add(argument);
            }
        }
        StringWriter messages = new StringWriter();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, Locale.ROOT, null)) {
            Files.createDirectories(root.resolve(output));
            JavaCompiler.CompilationTask task = compiler.getTask(
                    messages, manager, null, options, null, manager.getJavaFileObjectsFromPaths(files));
            task.setProcessors(processors);
            return new Result(task.call(), messages.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The paths under {@code /data} that the policy in an output directory lets the program read. */
    List<String> reads(String output) {
        return PolicyReader.read(root.resolve(output).resolve(BuildRecord.POLICY_RESOURCE), "policy.yaml")
                .policy()
                .filesystem()
                .readOnly()
                .stream()
                .filter(path -> path.startsWith("/data"))
                .toList();
    }
}
