package io.github.openshell4j.cli.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.cli.Main;
import io.github.openshell4j.cli.terminal.Terminal;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.io.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Runs the program in process: {@code Cli.in(dir).file("a.sh", "…").run("scan")}. The environment starts empty. */
public final class Cli {
    /** What a run left behind. */
    public record Result(int exitCode, String out, String err) {
        /** Standard output, parsed. */
        public JsonValue json() {
            return Json.parse(out, Location.of("stdout"));
        }
    }

    private final Path directory;
    private final Map<String, String> environment = new HashMap<>();
    private String stdin = "";

    private Cli(Path directory) {
        this.directory = directory.toAbsolutePath();
    }

    public static Cli in(Path workingDirectory) {
        return new Cli(workingDirectory);
    }

    /** Writes a file under the working directory. */
    public Cli file(String name, String text) {
        TextFiles.write(directory.resolve(name), name, text);
        return this;
    }

    public Cli env(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public Cli stdin(String text) {
        stdin = text;
        return this;
    }

    public Result run(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(stdin.getBytes(UTF_8)),
                new Terminal.Channel(out, false),
                new Terminal.Channel(err, false),
                environment,
                directory);
        return new Result(Main.run(terminal, args), out.toString(UTF_8), err.toString(UTF_8));
    }
}
