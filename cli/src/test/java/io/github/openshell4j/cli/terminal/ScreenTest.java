package io.github.openshell4j.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenTest {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    private Screen screen(boolean interactive, ColorMode color, String variables) {
        Map<String, String> environment = Stream.of(variables.split(" "))
                .filter(variable -> !variable.isEmpty())
                .map(variable -> variable.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        Terminal.Channel channel = new Terminal.Channel(bytes, interactive);
        return new Screen(
                new Terminal(InputStream.nullInputStream(), channel, channel, environment, Path.of("/")), color, true);
    }

    @ParameterizedTest
    @CsvSource({
        "true, AUTO, '', true",
        "false, AUTO, '', false",
        "true, AUTO, NO_COLOR=1, false",
        "true, AUTO, NO_COLOR=, true",
        "true, AUTO, TERM=dumb, false",
        "false, AUTO, CLICOLOR_FORCE=1, true",
        "false, AUTO, CLICOLOR_FORCE=0, false",
        "false, AUTO, CLICOLOR_FORCE=1 NO_COLOR=1, false",
        "false, ALWAYS, NO_COLOR=1, true",
        "true, NEVER, CLICOLOR_FORCE=1, false"
    })
    void colour(boolean interactive, ColorMode mode, String variables, boolean expected) {
        try (Screen screen = screen(interactive, mode, variables)) {
            screen.out().line(Style.BOLD.of("x"));
        }
        assertThat(bytes.toString(UTF_8)).isEqualTo(expected ? "\033[1mx\033[0m\n" : "x\n");
    }

    @ParameterizedTest
    @CsvSource({
        "LANG=en_US.UTF-8, ✓ é",
        "LC_CTYPE=C.utf8, ✓ é",
        "LANG=en_US.UTF-8 LC_ALL=C, é",
        "'', é",
        "LANG=C.UTF-8 TERM=dumb, é"
    })
    void iconsNeedAUtf8LocaleButTextIsAlwaysUtf8(String variables, String expected) {
        try (Screen screen = screen(false, ColorMode.NEVER, variables)) {
            screen.out().line(Icon.SUCCESS, "é");
        }
        assertThat(bytes.toString(UTF_8)).isEqualTo(expected + "\n");
    }

    @Test
    void textCannotForgeALineOrSteerTheTerminal() {
        try (Screen screen = screen(false, ColorMode.NEVER, "")) {
            screen.out().line("a\nb", Style.BAD.of("\033[2J"));
            screen.out().json("\u009b2J\u202e😀");
        }
        assertThat(bytes.toString(UTF_8)).isEqualTo("a\\nb\\u{1b}[2J\n\"\\u009b2J\\u202e😀\"\n");
    }

    @Test
    void bothStreamsKeepTheirOrder() {
        try (Screen screen = screen(false, ColorMode.NEVER, "")) {
            screen.out().line(1);
            screen.err().line(2);
            screen.out().line(3);
        }
        assertThat(bytes.toString(UTF_8)).isEqualTo("1\n2\n3\n");
    }

    @Test
    @Timeout(30)
    void progressIsErasedBeforeTheReport() throws InterruptedException {
        try (Screen screen = screen(true, ColorMode.NEVER, "")) {
            screen.activity("scanning");
            screen.showProgressAfter(Duration.ZERO);
            while (bytes.size() == 0) {
                Thread.sleep(5);
            }
            screen.out().line("done");
        }
        assertThat(bytes.toString(UTF_8)).startsWith("\r\033[Kscanning ... ").contains(" s\r\033[Kdone\n");
    }
}
