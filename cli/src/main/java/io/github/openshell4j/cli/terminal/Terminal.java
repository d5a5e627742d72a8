package io.github.openshell4j.cli.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Help.Ansi;

/**
 * All that a command takes from its process. Commands never use {@link System} for any of it, so tests run them in
 * process.
 *
 * @param workingDirectory absolute
 */
public record Terminal(
        InputStream in, Channel out, Channel err, Map<String, String> environment, Path workingDirectory) {

    /** An output stream, and whether a person is looking at it. */
    public record Channel(OutputStream stream, boolean interactive) {}

    /** This process. */
    public static Terminal system() {
        return new Terminal(
                System.in,
                new Channel(new FileOutputStream(FileDescriptor.out), isTerminal(1)),
                new Channel(new FileOutputStream(FileDescriptor.err), isTerminal(2)),
                System.getenv(),
                Path.of("").toAbsolutePath());
    }

    /** An environment variable, or empty if it is not set. */
    public String variable(String name) {
        return environment.getOrDefault(name, "");
    }

    boolean isDumb() {
        return variable("TERM").equals("dumb");
    }

    boolean wantsColor(Channel channel) {
        if (!variable("NO_COLOR").isEmpty()) {
            return false;
        }
        String force = variable("CLICOLOR_FORCE");
        return (!force.isEmpty() && !force.equals("0")) || (channel.interactive() && !isDumb());
    }

    boolean showsUnicode() {
        for (String name : List.of("LC_ALL", "LC_CTYPE", "LANG")) {
            String locale = variable(name).toLowerCase(Locale.ROOT);
            if (!locale.isEmpty()) {
                return !isDumb() && (locale.contains("utf-8") || locale.contains("utf8"));
            }
        }
        return false;
    }

    /** Linux can tell for each stream; elsewhere Java knows only whether standard input and output both are. */
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException e) {
            return Ansi.AUTO.enabled();
        }
    }
}
