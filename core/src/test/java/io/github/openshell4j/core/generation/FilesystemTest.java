package io.github.openshell4j.core.generation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.testing.Declared;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesystemTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /opt/java/openjdk/bin/java | /dev/random /opt/java/openjdk /sys/fs/cgroup
            /usr/lib/jvm/17/bin/java   | /dev/random /sys/fs/cgroup
            /usrx/bin/java             | /dev/random /sys/fs/cgroup /usrx
            /bin/java                  | /dev/random /sys/fs/cgroup
            """)
    void addsWhatAJvmNeeds(String java, String reads) {
        assertThat(Declared.of("egress a.com:443")
                        .configuredOnly("[languages]\njava = \"" + java + "\"")
                        .policy()
                        .filesystem()
                        .readOnly())
                .containsExactly(reads.split(" "));
    }

    @Test
    void aSystemPathNeverTurnsAReadIntoAWrite() {
        FilesystemPolicy filesystem =
                Declared.of("fs read /tmp", "fs write /etc").policy().filesystem();

        assertThat(filesystem.readWrite()).containsExactly("/dev/null", "/etc");
        assertThat(filesystem.readOnly()).contains("/tmp").doesNotContain("/etc");
    }

    @Test
    void keepsTheWorkdirClosedWithoutAnyPath() {
        assertThat(Declared.of("egress a.com:443")
                        .configured("[policy]\ninclude_workdir = false\njvm_paths = false")
                        .policy()
                        .filesystem())
                .isEqualTo(new FilesystemPolicy(false, List.of(), List.of()));
    }

    @Test
    void refusesAPolicyThatWouldRunUnconfined() {
        assertThat(Declared.of()
                        .configuredOnly("[policy]\ninclude_workdir = false\nsystem_paths = \"never\"")
                        .problems())
                .containsExactly("0 error NoPaths");
    }

    @Test
    void reportsTooManyPathsAtADeclaration() {
        String[] reads = IntStream.range(0, 300).mapToObj(i -> "fs read /d" + i).toArray(String[]::new);
        assertThat(Declared.of(reads).diagnostics()).singleElement().asString().contains("App.java:", "TooManyItems");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bin /usr/bin/mvn       |                     | 1 warning NotAnExecutable  | /bin/java
            bin /usr/bin/run.sh    |                     | 1 warning NotAnExecutable  | interpreter
            bin /opt/jdk/bin/java  |                     | 1 warning UnreadableBinary | `@openshell fs read /opt/jdk`
            egress a.com:1 bin=/** |                     | 1 warning BroadBinary      | name the executable
            fs write /data         | fs read /data/./key | 2 warning WritableRead     | out of `/data`
            fs write /data         | fs read /data       | 2 warning WritableRead     | remove this read
            egress a.com:1         | fs read /tmp/key    | 2 warning WritableRead     | out of `/tmp`
            fs write /data/app.log |                     | 1 warning WriteToFile      | `@openshell fs write /data reason="test"`
            """)
    void warnsWhereAPolicyLoadsButCannotWork(String first, String second, String problem, String help) {
        Declared declared = Declared.of(first, second == null ? "" : second);

        assertThat(declared.problems()).containsExactly(problem);
        assertThat(declared.diagnostics())
                .anyMatch(diagnostic -> diagnostic.help().contains(help));
    }

    @Test
    void warnsWhenABinFurtherUpCapturesAnEgress() {
        assertThat(Declared.of("bin /usr/bin/git", "egress a.com:443", "egress b.com:443", "", "egress c.com:443")
                        .problems())
                .containsExactly("5 warning ReboundEgress");
        assertThat(Declared.of("bin /usr/bin/git scope=file", "", "egress c.com:443")
                        .problems())
                .isEmpty();
    }
}
