package io.github.openshell4j.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Test data that several modules share. */
public final class Cases {
    private Cases() {}

    /** The cases of {@code conformance/NAME.jsonl}. */
    public static List<JsonValue> conformance(String name) {
        String resource = "/conformance/" + name + ".jsonl";
        try (InputStream in = Cases.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> Json.parse(line, Location.of(resource)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The root of this repository. */
    public static Path checkout() {
        return Path.of(System.getProperty("checkout", "..")).toAbsolutePath().normalize();
    }

    /** A folder of other people's policies or logs, which the repository does not hold. Skips the test without it. */
    public static Path corpus(String folder) {
        Path corpus = Path.of(System.getProperty(
                "corpus", checkout().resolveSibling("shared/corpus").toString()));
        assumeTrue(Files.isDirectory(corpus.resolve(folder)), "no corpus; name one with -Dcorpus=DIR");
        return corpus.resolve(folder);
    }
}
