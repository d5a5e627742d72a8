package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.project.ProjectBuilder;
import io.github.openshell4j.core.testing.Tree;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WalkTest {
    private static final String GRANT = "// @openshell fs read /data\n";

    @TempDir
    Path root;

    @Test
    void readsPackagesThatAreNamedLikeOutputOrTests() {
        tree("pom.xml", "target/gen/A.java", "build/B.java", "web/node_modules/c.js", "web/dist/d.js")
                .with(".gitignore", "build/\ntarget\nout/\n");
        List<String> packages = Stream.of("build", "dist", "out", "target", "test", "vendor")
                .map(name -> "src/main/java/acme/" + name + "/X.java")
                .toList();
        tree(packages.toArray(String[]::new));

        assertThat(files()).isEqualTo(packages);
    }

    @Test
    void knowsSuchPackagesInOtherLayoutsByTheirDeclaration() {
        new Tree(root)
                .with("code/acme/build/deep/A.java", "/* package no; */ package acme.build.deep;")
                .with("code/acme/test/B.java", "package acme.test;")
                .with("code/build/gen/acme/C.java", "package acme;")
                .with("test/D.java", "package test;");

        assertThat(files()).containsExactly("code/acme/build/deep/A.java", "code/acme/test/B.java");
    }

    @Test
    void testsNeverGrant() {
        tree(
                "src/main/java/A.java",
                "src/main/docker/Dockerfile",
                "src/scripts/run.sh",
                "src/main/resources/Template.java",
                "src/test/java/T.java",
                "src/test/resources/t.sh",
                "src/integrationTest/java/T.java",
                "src/testFixtures/kotlin/T.kt",
                "src/jmh/java/T.java",
                "src/it/project/run.sh",
                "tests/t.py",
                "web/__tests__/t.js",
                "web/a.spec.ts",
                "a_test.go",
                "test_a.py");

        assertThat(files()).containsExactly("src/main/docker/Dockerfile", "src/main/java/A.java", "src/scripts/run.sh");
        assertThat(files(Project.at(root).paths(List.of(root.resolve("src/test/java/T.java"), root.resolve("tests")))))
                .isEmpty();
    }

    @Test
    void aModuleLeavesOutTheModulesInsideIt() {
        tree(
                "app/src/main/java/A.java",
                "app/run.sh",
                "app/plugin/build.gradle.kts",
                "app/plugin/p.sh",
                "app/example/src/main/java/E.java",
                "lib/src/main/java/L.java",
                "pom.xml");

        assertThat(files(Project.at(root.resolve("app")))).containsExactly("run.sh", "src/main/java/A.java");
        assertThat(files()).containsExactly("app/run.sh", "app/src/main/java/A.java", "lib/src/main/java/L.java");
    }

    @Test
    void followsIgnoreFilesAsGitDoes() {
        tree("a.gen.js", "keep.gen.js", "top.js", "sub/top.js", "sub/b.gen.js", "tmp/x.js", "sub/tmp.js", "d/e/f/z.py")
                .with(".gitignore", "\uFEFF*.gen.js  \r\n!keep*\r\n# sub\r\n/top.js\r\ntmp*/\r\n[\r\nd/**/[x-z].py")
                .with("sub/.gitignore", "top.js\n!b.gen.js\n")
                .with("sub/.ignore", "!top.js\n");

        assertThat(files()).containsExactly("keep.gen.js", "sub/b.gen.js", "sub/tmp.js", "sub/top.js");
    }

    @Test
    void followsLinksOnlyAmongPackagesAndNeverInCircles(@TempDir Path outside) throws IOException {
        tree("src/main/java/a/A.java");
        new Tree(outside).with("b/B.java", "").with("run.sh", "# @openshell fs read /x\n");
        Files.createSymbolicLink(root.resolve("src/main/java/b"), outside.resolve("b"));
        Files.createSymbolicLink(outside.resolve("b/back"), root.resolve("src/main/java"));
        Files.createSymbolicLink(root.resolve("src/main/java/a/up"), root);
        Files.createSymbolicLink(root.resolve("src/main/java/a/Self.java"), Path.of("Self.java"));
        Files.createSymbolicLink(root.resolve("run.sh"), outside.resolve("run.sh"));

        assertThat(files()).containsExactly("src/main/java/a/A.java", "src/main/java/b/B.java");
        assertThat(notes()).contains("run.sh:1: 1 declaration in `run.sh` grants nothing here: it is a symbolic link");
        Files.delete(outside.resolve("b/back")); // JUnit would warn of it while cleaning up
    }

    @Test
    void namedPathsAreReadOnceWhereverTheyStand() {
        tree("a/x.go", "a/y.go", "b/z.go", ".ci/run.sh").with(".gitignore", "y.go");

        List<Path> paths =
                Stream.of("a", "a/x.go", "b/../.ci").map(root::resolve).toList();

        assertThat(files(Project.at(root).paths(paths))).containsExactly(".ci/run.sh", "a/x.go");
        assertThatThrownBy(() -> files(Project.at(root).paths(List.of(root.resolve("typo")))))
                .hasMessage("typo: error: [UnreadableFile] cannot read it: no such file");
    }

    @Test
    void javaRootsLimitJavaFilesAndMayLieOutsideTheRoot() {
        tree("app/checks/T.java", "app/Dockerfile", "shared/S.java").with("app/code/build/A.java", "package build;");

        ProjectBuilder project =
                Project.at(root.resolve("app")).javaRoots(List.of(root.resolve("app/code"), root.resolve("shared")));

        assertThat(files(project)).containsExactly("../shared/S.java", "Dockerfile", "code/build/A.java");
    }

    @Test
    void aJavaRootThatHoldsTestsAndOutputStillLeavesThemOut() {
        tree("pom.xml", "src/main/java/A.java", "src/test/java/T.java", "target/G.java");

        assertThat(files(Project.at(root).javaRoots(List.of(root)))).containsExactly("src/main/java/A.java");
        assertThat(files(Project.at(root).javaRoots(List.of(root.resolve("src")))))
                .containsExactly("src/main/java/A.java");
    }

    @Test
    void ordersFilesByTheBytesOfTheirPaths() {
        assumeTrue(System.getProperty("sun.jnu.encoding", "UTF-8").equals("UTF-8"), "file names are not Unicode here");
        tree("a/b.go", "a.go", "a b/é.go", "B.go");

        assertThat(files()).containsExactly("B.go", "a b/é.go", "a.go", "a/b.go");
    }

    @Test
    void saysWhatItDidNotScan() {
        tree("pom.xml", "a.lua", "b.lua", "c.lua", "Dockerfile.dev", ".venv/x.py", "target/x.js", "src/test/old/x.js")
                .with("c.lua.openshell", "")
                .with("src/main/java/draft/A.java", GRANT)
                .with("src/test/java/T.java", GRANT + GRANT)
                .with(".gitignore", "draft/")
                .with("openshell-annotate.toml", "scan.exclude = ['*.js', '/old/']");

        assertThat(notes())
                .containsExactly(
                        ".: 2 .lua files were not scanned",
                        ".: 1 Dockerfile.* file was not scanned",
                        "src/main/java/draft/A.java:1: 1 declaration in `src/main/java/draft/` grants nothing here:"
                                + " it is listed in an ignore file",
                        "src/test/java/T.java:1: 2 declarations in `src/test/` grant nothing here: it is test code",
                        ".: not scanned: `.venv/` (hidden)",
                        "openshell-annotate.toml: `*.js` in `[scan].exclude` matches no source file");
    }

    @Test
    void refusesAnIgnorePatternThatWouldNotBeMatchedInTime() {
        Tree tree = tree("b" + "a".repeat(60) + ".sh", "x/a.b.c.d.sh").with(".gitignore", "**/*/**/*.*.*.sh");
        assertThat(files()).hasSize(1);

        tree.with(".gitignore", "# two\r\n" + "*a".repeat(12) + "*b");
        assertThatThrownBy(this::files).hasMessageContaining(".gitignore:2: error: [ComplexIgnorePattern]");
    }

    @Test
    void warnsOfDirectivesInFilesOfNoKnownLanguage() {
        String script = "#!/bin/sh\n# @openshell fs read /data\n";
        Tree tree = tree("spoken.openshell")
                .with(".gitignore", "local")
                .with("a.cxx", GRANT)
                .with("a.ps1", "\uFEFF# @openshell fs read /a")
                .with("b.ps1", "\uFEFF# @openshell fs read /a".getBytes(UTF_16LE))
                .with("c.yml", "#\u00A0@openshell\tfs\tread\t/a")
                .with("d.bat", "REM @openshell fs read /a")
                .with("fetch", "curl a # @openshell egress a:443")
                .with("justfile", "up:\n\t@openshell provider create --name a")
                .with("CODEOWNERS", "* @openshell team")
                .with("plain", "# @openshellfs, or write @openshell egress above it");
        for (String name : List.of("bin/run", "Makefile", "README.md", "local", "spoken")) {
            tree.with(name, script);
        }

        assertThat(notes())
                .map(note -> note.replace(": directives in this file grant nothing: its language is not known", ""))
                .containsExactly(
                        "Makefile:2", "a.cxx:1", "a.ps1:1", "b.ps1:1", "bin/run:2", "c.yml:1", "d.bat:1", "fetch:1");
    }

    @Test
    void readsBothOfTwoFilesWhoseNamesAreShownAlike() throws IOException {
        for (String name : List.of("caf%E8.go", "caf%E9.go")) {
            Path file = Path.of(URI.create(root.toUri() + name));
            try {
                Files.writeString(file, GRANT);
            } catch (IOException e) {
                abort("this file system takes only UTF-8 names");
            }
        }

        assertThat(Project.at(root).open().scan().directives()).hasSize(2);
    }

    private Tree tree(String... emptyFiles) {
        Tree tree = new Tree(root);
        for (String file : emptyFiles) {
            tree.with(file, "");
        }
        return tree;
    }

    private List<String> files() {
        return files(Project.at(root));
    }

    private static List<String> files(ProjectBuilder project) {
        return project.open().files().stream().map(SourceFile::shownAs).toList();
    }

    private List<String> notes() {
        return Project.at(root).open().notes().stream()
                .map(note -> note.location().fileAndLine() + ": " + note.message())
                .toList();
    }
}
