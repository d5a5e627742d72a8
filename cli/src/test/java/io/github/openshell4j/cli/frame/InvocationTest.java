package io.github.openshell4j.cli.frame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.terminal.Terminal;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.IoTag;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

class InvocationTest {
    @TempDir
    Path directory;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Map<String, String> environment = new HashMap<>();

    @Command(name = "openshell4j")
    static final class Program extends Invocation {
        Program(Terminal terminal) {
            super(terminal);
        }
    }

    @Command(name = "probe")
    static final class Probe extends Subcommand {
        @Parameters(arity = "0..1")
        String word = "";

        ToIntFunction<Probe> body;

        @Override
        protected int run() {
            return body.applyAsInt(this);
        }
    }

    private int run(OutputStream stdout, ToIntFunction<Probe> body, String... args) {
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(),
                new Terminal.Channel(stdout, false),
                new Terminal.Channel(err, false),
                environment,
                directory);
        CommandLine probe = Subcommand.parser(Probe.class);
        probe.<Probe>getCommand().body = body;
        Program program = new Program(terminal);
        return program.execute(new CommandLine(program).addSubcommand(probe), args);
    }

    private int print(Function<Probe, Object> what, String... args) {
        return run(
                out,
                probe -> {
                    probe.out().line(what.apply(probe));
                    return Exit.CLEAN;
                },
                args);
    }

    private int fail(RuntimeException failure, String... args) {
        return run(
                out,
                probe -> {
                    throw failure;
                },
                args);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--root app probe", "probe --root app", "probe --root=app/."})
    void globalOptionsGoBeforeOrAfterTheCommand(String line) throws IOException {
        Files.createDirectory(directory.resolve("app"));
        print(Probe::root, line.split(" "));
        assertThat(out.toString(UTF_8)).isEqualTo(directory.resolve("app") + "\n");
    }

    @Test
    void eachOfManyErrorsOnOneLongLineIsQuoted() throws IOException {
        Files.writeString(directory.resolve("a.json"), ("@" + "a".repeat(399)).repeat(5000) + "\nlast");
        List<Diagnostic> errors = IntStream.rangeClosed(0, 5000)
                .mapToObj(i -> i < 5000 ? new Location("a.json", 1, 400 * i + 1) : new Location("a.json", 2, 1))
                .map(at -> Diagnostic.error(IoTag.MALFORMED_JSON, at, "not JSON"))
                .toList();

        fail(new InvalidInputException(errors), "probe");

        assertThat(err.toString(UTF_8).lines().filter(line -> line.contains("@a")))
                .hasSize(5000);
        assertThat(err.toString(UTF_8)).endsWith("2 | last\n  | ^\n\n");
    }

    @Test
    void anEmptyRootIsNotTheWorkingDirectory() {
        assertThat(print(Probe::root, "probe", "--root", "")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("a file name is empty");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aWorkingDirectoryThatTheLocaleGarbledIsNamedAsTheCause() {
        String absolute = directory.toString();
        directory = directory.resolve("d??p??t");

        assertThat(print(probe -> probe.file(absolute), "probe")).isZero();
        assertThat(print(probe -> probe.file("policy.yaml"), "probe")).isEqualTo(2);
        assertThat(print(Probe::root, "probe")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("d??p??t", "need a UTF-8 locale");
    }

    @Test
    void anArgumentThatStartsWithAnAtSignIsNotExpanded() throws IOException {
        String argument = "@" + Files.writeString(directory.resolve("args"), "--version");
        print(probe -> probe.word, "probe", argument);
        assertThat(out.toString(UTF_8)).isEqualTo(argument + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prob                          | did you mean `probe`?
            --ascii                       | a command is missing
            probe --formt json            | did you mean `--format`?
            probe --format sarif          | unknown format `sarif`
            probe --json --format compact | `--json` cannot be given with `--format`
            probe --color pink            | use one of `auto`, `always`, `never`
            probe one two                 | unexpected argument `two`
            probe --root                  | missing required parameter
            probe /data/\uFFFD            | needs a UTF-8 locale
            """)
    void wrongUsageIsExitCodeTwoOnStandardError(String line, String message) {
        assertThat(print(Probe::format, line.split(" "))).isEqualTo(2);
        assertThat(out.size()).isZero();
        assertThat(err.toString(UTF_8)).startsWith("error: ").contains(message);
    }

    @Test
    void invalidInputIsQuotedForPeople() throws IOException {
        Files.writeString(directory.resolve("a.json"), "{\r\n\t\"名\": nul\r\n}");
        Diagnostic error = Diagnostic.error(IoTag.MALFORMED_JSON, new Location("a.json", 2, 7), "not JSON")
                .withHelp("write `null`");

        assertThat(fail(new InvalidInputException(error), "probe")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).isEqualTo("""
                error[MalformedJson]: not JSON
                 --> a.json:2:7
                  |
                2 |     "名": nul
                  |           ^
                  = help: write `null`

                """);
    }

    @Test
    void aLongLineIsCutAroundTheCaret() throws IOException {
        Files.writeString(directory.resolve("a.json"), "a".repeat(5000) + "X" + "b".repeat(5000));

        fail(
                new InvalidInputException(
                        Diagnostic.error(IoTag.MALFORMED_JSON, new Location("a.json", 1, 5001), "not JSON")),
                "probe");

        List<String> lines = err.toString(UTF_8).lines().toList();
        assertThat(lines.get(3)).hasSizeLessThan(200).startsWith("1 | ...a").endsWith("b...");
        assertThat(lines.get(4).indexOf('^')).isEqualTo(lines.get(3).indexOf('X'));
    }

    @Test
    void invalidInputIsOneLineForPrograms() {
        fail(
                new InvalidInputException(Diagnostic.error(IoTag.NOT_UTF8, new Location("a\nb", 2, 7), "x\033[2J")),
                "probe",
                "--json");
        assertThat(err.toString(UTF_8)).isEqualTo("error: a\\nb:2: [NotUtf8] x\\u{1b}[2J\n");
    }

    @Test
    void aFaultOfOursHasNoStackTraceUnlessAskedFor() {
        assertThat(fail(new IllegalStateException("oops"), "probe")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("internal error", "oops").doesNotContain("InvocationTest");

        environment.put("OPENSHELL4J_DEBUG", "1");
        assertThat(fail(new IllegalStateException("oops"), "probe")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("InvocationTest");
    }

    @ParameterizedTest
    @CsvSource({
        "Broken pipe, 141, ''",
        "No space left on device, 2, 'error: cannot write the output: No space left on device'"
    })
    void lostOutputIsNeverSuccess(String cause, int exitCode, String message) {
        OutputStream broken = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(cause);
            }
        };

        assertThat(run(
                        broken,
                        probe -> {
                            probe.out().line("policy");
                            return Exit.CLEAN;
                        },
                        "probe"))
                .isEqualTo(exitCode);
        assertThat(err.toString(UTF_8).strip()).isEqualTo(message);
    }
}
