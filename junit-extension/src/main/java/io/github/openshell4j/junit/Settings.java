package io.github.openshell4j.junit;

import io.github.openshell4j.core.text.Printable;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** The switches of a test run: JUnit's configuration parameters, which system properties set, and the environment. */
record Settings(Function<String, Optional<String>> parameters, Map<String, String> environment) {
    static final String UPDATE = "openshell.update";
    static final String CLASSES = "openshell.classes";

    /** Whether to rewrite the committed files. A build server that did so would pass whatever it was given. */
    boolean update() {
        String value = parameters.apply(UPDATE).orElse("false").strip();
        // A build script that forwards the switch passes an empty value whenever it was not given.
        if (value.isEmpty() || value.equalsIgnoreCase("false")) {
            return false;
        }
        if (!value.equalsIgnoreCase("true")) {
            throw new ExtensionConfigurationException(
                    "`" + UPDATE + "` is `true` or `false`, not `" + Printable.escape(value) + "`");
        }
        if (!environment.getOrDefault("CI", "").isEmpty()) {
            throw new ExtensionConfigurationException("`" + UPDATE
                    + "` is refused because `CI` is set: run it on your own machine and commit the policy");
        }
        return true;
    }

    /** Where the main classes are, in a layout that we do not know. */
    Optional<Path> classes() {
        return parameters
                .apply(CLASSES)
                .map(directory -> Path.of(directory).toAbsolutePath().normalize());
    }
}
