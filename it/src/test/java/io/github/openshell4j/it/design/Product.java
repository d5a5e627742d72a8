package io.github.openshell4j.it.design;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.it.harness.Jars;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The main classes of every module, read once and without the libraries that they use. */
final class Product {
    static final String ROOT = "io.github.openshell4j";
    static final JavaClasses CLASSES = read();

    private Product() {}

    private static JavaClasses read() {
        List<Path> folders = Jars.MODULES.stream()
                .map(module -> Cases.checkout().resolve(module).resolve("target/classes"))
                .toList();
        assertThat(folders).as("compiled by `mvn test -pl it -am`").allMatch(Files::isDirectory);
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        return new ClassFileImporter().importPaths(folders);
    }
}
