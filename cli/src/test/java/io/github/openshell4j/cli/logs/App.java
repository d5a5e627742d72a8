package io.github.openshell4j.cli.logs;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project to run {@code diff-logs} on. */
record App(Path root) {
    static App declaring(Path root, String... directives) {
        String comments = Stream.of(directives)
                .map(directive -> "// @openshell " + directive + " reason=test\n")
                .collect(Collectors.joining());
        Cli.in(root).file("openshell-annotate.toml", Lines.CONFIG).file("Agent.java", comments + "class Agent {}\n");
        return new App(root);
    }

    Cli.Result run(String log, String... options) {
        return Cli.in(root)
                .stdin(log)
                .run(Stream.concat(Stream.of("diff-logs", "-"), Stream.of(options))
                        .toArray(String[]::new));
    }

    JsonValue report(String log) {
        return run(log, "--json").json();
    }

    /** Each suggestion as its kind and its directive from the reason on, or else its note. */
    List<String> advice(String log) {
        return advice(report(log));
    }

    static List<String> advice(JsonValue report) {
        return report.get("suggestions").items().stream()
                .map(found -> found.get("kind").string() + " "
                        + found.get("directive")
                                .stringOr(found.get("note").string())
                                .replaceFirst(".*needed\\)\" ", ""))
                .toList();
    }

    Evaluator generated() {
        return new Evaluator(Project.at(root).open().generate().policy().policy());
    }

    boolean allows(String binary, String host, String method, String path) {
        return generated().decide(Request.http(binary, host, 443, method, path)).isAllowed();
    }
}
