package io.github.openshell4j.cli.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.cli.terminal.Terminal;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code docker} or {@code podman} program. It is given arguments, never a shell line. */
final class Engine {
    /** Makes something of a command's standard output. */
    interface Reader<T> {
        T read(InputStream output) throws IOException;
    }

    static final Reader<Boolean> NOTHING = output -> true;

    private static final int TIMEOUT_MINUTES = 10;
    private static final int MAX_ERROR_BYTES = 4096;

    private final String name;
    private final Path program;
    private final Terminal terminal;
    private final Location image;
    private volatile @Nullable Process running;

    private Engine(String name, Path program, Terminal terminal, Location image) {
        this.name = name;
        this.program = program;
        this.terminal = terminal;
        this.image = image;
    }

    /** The engines on the terminal's PATH, Docker first. Their errors are reported against {@code image}. */
    static List<Engine> installed(Terminal terminal, String image) {
        List<Engine> engines = new ArrayList<>();
        for (String name : List.of("docker", "podman")) {
            Stream.of(terminal.variable("PATH").split(File.pathSeparator, -1))
                    .map(Path::of)
                    .filter(Path::isAbsolute) // a relative entry would let the scanned project supply the program
                    .flatMap(directory -> Stream.of(directory.resolve(name), directory.resolve(name + ".exe")))
                    .filter(program -> Files.isRegularFile(program) && Files.isExecutable(program))
                    .findFirst()
                    .ifPresent(program -> engines.add(new Engine(name, program, terminal, Location.of(image))));
        }
        return engines;
    }

    String name() {
        return name;
    }

    <T> T run(Reader<T> reader, String... arguments) {
        String command = name + " " + (arguments[0].equals("image") ? "image " + arguments[1] : arguments[0]);
        try {
            Process process = start(arguments);
            CompletableFuture<String> complaint =
                    CompletableFuture.supplyAsync(() -> complaint(process), task -> new Thread(task).start());
            try (InputStream output = process.getInputStream()) {
                T result = reader.read(output);
                output.transferTo(OutputStream.nullOutputStream());
                if (process.waitFor() != 0) {
                    throw failure(command, "exit code " + process.exitValue() + complaint.join());
                }
                return result;
            } catch (IOException e) {
                process.toHandle().destroy(); // Process.destroy would close standard error before it is read
                throw failure(
                        command,
                        "unreadable output (" + e.getMessage() + ")"
                                + complaint
                                        .completeOnTimeout("", 1, TimeUnit.SECONDS)
                                        .join());
            }
        } catch (IOException e) {
            throw failure(command, String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(command, "interrupted");
        }
    }

    void stopRunningCommand() {
        Process process = running;
        if (process != null) {
            process.destroy();
        }
    }

    private Process start(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(program.toString())
                .directory(terminal.workingDirectory().toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().clear();
        builder.environment().putAll(terminal.environment());
        Process process = builder.start();
        running = process;
        process.getOutputStream().close();
        CompletableFuture.delayedExecutor(TIMEOUT_MINUTES, TimeUnit.MINUTES).execute(process::destroyForcibly);
        return process;
    }

    private static String complaint(Process process) {
        try (InputStream errors = process.getErrorStream()) {
            String text = new String(errors.readNBytes(MAX_ERROR_BYTES), UTF_8).strip();
            errors.transferTo(OutputStream.nullOutputStream());
            return text.isEmpty() ? "" : ": " + text;
        } catch (IOException e) {
            return "";
        }
    }

    private InvalidInputException failure(String command, String cause) {
        return new InvalidInputException(
                Diagnostic.error(ImageTag.IMAGE_INSPECTION_FAILED, image, "`" + command + "` failed with " + cause));
    }
}
