package io.github.openshell4j.processor;

import static io.github.openshell4j.processor.Build.IMPORT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.project.BuildRecord;
import io.github.openshell4j.core.project.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The processor fails whenever javac reads an annotation otherwise, so each clean compile here is a comparison. */
class AgreementWithJavacTest {
    private static final String CLASSES = "target/classes";

    @TempDir
    Path root;

    private final List<String> files = new ArrayList<>();

    @Test
    void findsAnnotationsWhereverJavaAllowsThem() {
        add("package-info", "@io.github.openshell4j.annotations.FsRead(path = \"/data/0\") package a;");
        add("A", "package a; " + IMPORT + """
                import java.util.*;
                import io.github.openshell4j.annotations.FsRead.List;
                @FsRead(path = "/data/1") @FsRead(path = "/data/2")
                sealed class A<T extends Comparable<T>> permits A.B {
                    final Map<T, T> map = new HashMap<T, T>(), other = null;
                    @List({@FsRead(path = "/data/3"), @FsRead(path = "/data/4"),}) A() {}
                    static non-sealed class B extends A<String> { public @FsRead.List(value = @FsRead(path = "/data/5")) int x; }
                    enum E { @FsRead(path = "/data/6") X(1) { @FsRead(path = "/data/7") void f() {} }; E(int i) {} }
                    record R(@FsRead(path = "/data/8") int x) { @FsRead(path = "/data/9") R {} }
                    Runnable r = () -> { @FsRead(path = "/data/a") Object o = new Object() { @FsRead(path = "/data/b") int x; }; };
                    <U> void f() { Class<?> c = A.class; @FsRead(path = "/data/c") class L {} }
                    @\\u0046sRead(/* path = "/no" */ path = "/data/d") String s = "@FsRead(path = \\"/data/no\\")";
                    @Egress(host = "a.example.com", port = {8_443, 0x1BB,}, access = Access.READ_ONLY, bin = "/usr/bin/curl", reason = "r") int y;
                }
                """);

        assertThat(reads())
                .containsExactlyElementsOf("0123456789abcd"
                        .chars()
                        .mapToObj(c -> "/data/" + (char) c)
                        .toList());
    }

    @Test
    void leavesOtherAnnotationsOfTheSameNameAlone() {
        add("Other", "package a; @interface FsRead { String path(); }");
        add("A", "package a; " + IMPORT + "@FsRead(path = \"/data/package\") class A {}");
        add("Base", "package b; public class Base { public @interface FsRead { String path(); } }");
        add(
                "B",
                "package b; " + IMPORT
                        + "@FsRead(path = \"/data/ours\") class B extends Base { @FsRead(path = \"/data/inherited\") int x; }");
        add("C", "package c; " + IMPORT + "import b.Base.FsRead; @FsRead(path = \"/data/imported\") class C {}");

        assertThat(reads()).containsExactly("/data/ours");
    }

    @Test
    void foldsValuesAsJavacDoes() {
        add("A", "package a; " + IMPORT + """
                class A {
                    static final char C = 65, D = 'a' + 1; static final long BIG = 1; static final boolean ON = !false;
                    @FsRead(path = "/data/" + (1 + 2 * 3) + 1 + 2 + -7 / 2 + 010 + 0b11 + (2147483647 + 1) + (2147483647 + BIG))
                    @FsRead(path = (String) "/data/" + C + (C + 1) + D + (char) 66 + (byte) 200 + ON + (ON ? "y" : "n") + '\\101')
                    @FsRead(path = \"""
                            /data/text\\
                            block\\u0031\""" + Integer.MAX_VALUE)
                    int x;
                }
                """);

        assertThat(reads())
                .containsExactly(
                        "/data/712-383-21474836482147483648", "/data/A66bB-56trueyA", "/data/textblock12147483647");
    }

    @Test
    void foldsRandomExpressionsAsJavacDoes() {
        Random random = new Random(23);
        StringBuilder annotations = new StringBuilder();
        int count = 200;
        for (int i = 0; i < count; i++) {
            String value = i % 2 == 0 ? number(random, 4) : condition(random, 3);
            annotations.append("@FsRead(path = \"/data/" + i + "_\" + (" + value + "))\n");
        }
        add(
                "A",
                "package a; " + IMPORT + annotations + "class A { static final int K = 1 << 10, M = K > 2 ? ~K : 0; }");

        assertThat(reads()).hasSize(count);
    }

    private static String number(Random random, int depth) {
        if (depth == 0) {
            return pick(random, "0", "3", "-7", "~40", "'a'", "33L", "0x7fffffff", "-5000000000L", "A.K", "+A.M");
        }
        String joined = number(random, depth - 1)
                + pick(
                        random,
                        " + ",
                        " - ",
                        " * ",
                        " / 3 + ",
                        " % 5 - ",
                        " << ",
                        " >> ",
                        " >>> 35 ^ ",
                        " & ",
                        " | ",
                        " ^ ")
                + number(random, random.nextInt(depth));
        return random.nextBoolean() ? joined : "(" + joined + ")";
    }

    private static String condition(Random random, int depth) {
        if (depth == 0) {
            String comparison = pick(random, " < ", " <= ", " > ", " >= ", " == ", " != ");
            return random.nextInt(4) == 0
                    ? pick(random, "!true", "(\"a\" == \"a\")", "(\"a\" != \"a\" + 1)")
                    : "((" + number(random, 1) + ")" + comparison + "(" + number(random, 0) + "))";
        }
        return condition(random, depth - 1)
                + pick(random, " && ", " || ", " & ", " | ", " ^ ", " == ", " != ")
                + condition(random, random.nextInt(depth));
    }

    @Test
    void scopesNamesAsJavacDoesInRandomPrograms() {
        Random random = new Random(17);
        int programs = 60;
        for (int i = 0; i < programs; i++) {
            String library = "l" + i;
            Supplier<String> field = () -> random.nextInt(3) > 0
                    ? ""
                    : pick(random, "private", "", "protected", "public") + " static final String P = \"/data/"
                            + random.nextInt(1 << 30) + "\";";
            add("Top", "package " + library + "; public class Top {" + field.get() + "}");
            add("Base", "package " + library + "; public class Base extends Top {" + field.get() + "}");
            add("Any", "package " + library + "; public interface Any { String P = \"/data/any" + i + "\"; }");
            add("One", "package " + library + "; public interface One { String P = \"/data/one" + i + "\"; }");
            String use = "@FsRead(path = P + \"/" + i + "\") ";
            Supplier<String> parent = () -> pick(random, "", " extends " + library + ".Base", " extends Mid");
            add(
                    "A",
                    "package " + pick(random, library, "m" + i) + "; " + IMPORT + "import static " + library + ".Any.*;"
                            + pick(random, "", "import static " + library + ".One.P;")
                            + "class Mid extends " + library + ".Base {" + field.get() + "}"
                            + use + "class A" + parent.get() + " {" + field.get() + use + "class In" + parent.get()
                            + " {" + field.get()
                            + use + "Object o = new " + pick(random, "Object", "Mid") + "() {" + field.get() + use
                            + "int x; }; } }");
        }

        assertThat(reads()).hasSizeGreaterThan(programs);
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private void add(String name, String text) {
        String packageName = text.replaceAll("(?s).*?package (\\w+);.*", "$1");
        files.add("src/main/java/" + packageName + "/" + name + ".java");
        new Build(root).with(files.get(files.size() - 1), text);
    }

    /** What the processor grants, which must also be what is found without a compiler. */
    private List<String> reads() {
        Build build = new Build(root);
        Build.Result result = build.javac(CLASSES, files.toArray(String[]::new));
        assertThat(result.messages()).doesNotContain("CompilerDisagrees");
        assertThat(result.succeeded()).as(result.messages()).isTrue();
        assertThat(root.resolve(CLASSES).resolve(BuildRecord.POLICY_RESOURCE))
                .content(UTF_8)
                .isEqualTo(Project.at(root).open().generate().policyYaml());
        return build.reads(CLASSES);
    }
}
