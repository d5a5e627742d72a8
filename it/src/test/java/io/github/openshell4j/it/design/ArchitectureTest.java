package io.github.openshell4j.it.design;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static io.github.openshell4j.it.design.Product.CLASSES;
import static io.github.openshell4j.it.design.Product.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
    private static final String JAVAC = "com.sun.source javax.annotation.processing javax.lang.model javax.tools";

    /** Each part, and all that it may use besides itself, JSpecify and the {@code java} packages. */
    private static final Map<String, String> MAY_USE = Map.of(
            "annotations", "",
            "runtime", "javax.net.ssl",
            "core", "com.fasterxml.jackson org.snakeyaml org.eclipse.jgit javax.xml.stream",
            "prover", ".core com.microsoft.z3 dk.brics.automaton",
            "lint", ".core org.snakeyaml " + JAVAC,
            "processor", ".core .lint com.google.auto.service " + JAVAC,
            "junit", ".core .prover org.junit org.opentest4j",
            "cli",
                    ".annotations .core .lint .prover com.palantir.javapoet javax.lang.model"
                            + " com.fasterxml.jackson.core org.apache.commons.compress org.treesitter picocli");

    @Test
    void everyClassBelongsToAPart() {
        classes()
                .should()
                .resideInAnyPackage(packages(MAY_USE.keySet().stream().map(part -> "." + part)))
                .check(CLASSES);
    }

    @TestFactory
    Stream<DynamicTest> aPartUsesOnlyWhatItMay() {
        return DynamicTest.stream(MAY_USE.keySet().stream().sorted(), part -> part, part -> {
            String allowed = "." + part + " java org.jspecify " + MAY_USE.get(part);
            classes()
                    .that()
                    .resideInAPackage(ROOT + "." + part + "..")
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(packages(Arrays.stream(allowed.strip().split(" ", -1))))
                    .check(CLASSES);
        });
    }

    @Test
    void theProversInternalsStayInTheProver() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".prover..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(ROOT + ".prover.internal..")
                .check(CLASSES);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching(ROOT + ".(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CLASSES.stream().map(JavaClass::getPackage).distinct())
                .filteredOn(found -> !found.isAnnotatedWith(NullMarked.class))
                .isEmpty();
    }

    /** Patterns for these packages and those below. A leading dot stands for our own prefix. */
    private static String[] packages(Stream<String> names) {
        return names.map(name -> (name.startsWith(".") ? ROOT : "") + name + "..")
                .toArray(String[]::new);
    }
}
