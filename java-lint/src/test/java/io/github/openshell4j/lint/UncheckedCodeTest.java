package io.github.openshell4j.lint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Outside a build, code that javac cannot take is reported and the rest is still checked. */
class UncheckedCodeTest {
    private static final String READS_KEY = " { Object key = System.getenv(\"A_KEY\"); } // => UndeclaredCredential";

    @TempDir
    Path root;

    @Test
    void namesThePackagesThatAreMissing() {
        Sample sample = new Sample(root).file("src/main/java/A.java", """
                import com.acme.Client; // => UnresolvedCode
                class A { Object client = Client.create(), key = System.getenv("A_KEY"); } // => UndeclaredCredential
                """);

        sample.assertFound();
        assertThat(sample.detect().unchecked().get(0).describe())
                .contains("1 Java file(s) were only partly checked: cannot find `com.acme`", "--class-path");
    }

    @Test
    void aSyntaxErrorCostsOnlyItsOwnFile() {
        new Sample(root)
                .java("A", "class A" + READS_KEY)
                .java("B", "class B {\n int broken = ; } // => NotChecked")
                .assertFound();
    }

    @Test
    void aFileThatIsTooDeepForJavacCostsOnlyItself() {
        Sample sample = new Sample(root)
                .java("A", "class A" + READS_KEY)
                .java("B", "class B { int i = " + "(".repeat(50_000) + "1" + ")".repeat(50_000) + "; }");

        assertThat(sample.findings())
                .map(finding -> finding.diagnostic().message())
                .containsExactly(
                        "`System.getenv` reads `A_KEY`, which no provider supplies",
                        "the file was not checked: it is nested too deeply");
    }

    @Test
    void namesADamagedJar() {
        Sample sample = new Sample(root)
                .java("A", "class A {}")
                .file("bad.jar", "junk")
                .classPath(List.of(root.resolve("bad.jar")));

        assertThatThrownBy(sample::detect)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("bad.jar");
    }

    @Test
    void modulesMayRepeatAClassName() {
        new Sample(root)
                .file("one/src/main/java/p/Main.java", "package p; class Main" + READS_KEY)
                .file("one/src/main/java/module-info.java", "module one {}")
                .file("two/src/main/java/p/Main.java", "package p; class Main" + READS_KEY)
                .file("two/src/main/java/module-info.java", "module two {}")
                .assertFound();
    }

    @Test
    void readsAFileAsUsersSaveIt() {
        new Sample(root)
                .file("src/main/java/my app/Groesse.java", "\uFEFF// ü\r\n\r\n\tclass Groesse" + READS_KEY)
                .assertFound();
    }
}
