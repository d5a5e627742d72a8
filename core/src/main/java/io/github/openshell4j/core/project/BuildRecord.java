package io.github.openshell4j.core.project;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What the processor was told or found out, so that a test can repeat its run without settings of its own.
 *
 * @param root from the directory of the compiled classes
 * @param javaRoots from the root; none if Java files were read wherever they stand
 */
public record BuildRecord(String root, List<String> javaRoots, Charset encoding) {
    public static final String RESOURCE = "META-INF/openshell/build.json";
    public static final String POLICY_RESOURCE = "META-INF/openshell/policy.yaml";
    public static final String PROVIDERS_RESOURCE = "META-INF/openshell/providers.json";

    private static final int VERSION = 1;

    public static BuildRecord parse(String text, String shownAs) {
        JsonValue json = Json.parse(text, Location.of(shownAs));
        if (json.get("version").integer() != VERSION) {
            throw json.get("version").mustBe(VERSION + ": use one release of the processor and the extension");
        }
        try {
            return new BuildRecord(
                    json.get("root").string(),
                    json.get("sources").strings(),
                    Charset.forName(json.get("encoding").string()));
        } catch (IllegalArgumentException e) {
            throw json.get("encoding").mustBe("an encoding that this JVM knows");
        }
    }

    public String toJson() {
        return Json.pretty(
                Json.object("version", VERSION, "root", root, "sources", javaRoots, "encoding", encoding.name()));
    }

    /** The root of the project that was compiled into {@code classes}. */
    public Path root(Path classes) {
        return classes.toAbsolutePath().resolve(root).normalize();
    }

    /** The project at a root, to be read as the processor read it. */
    public ProjectBuilder project(Path projectRoot) {
        List<Path> directories = new ArrayList<>();
        for (String javaRoot : javaRoots) {
            directories.add(projectRoot.resolve(javaRoot));
        }
        return Project.at(projectRoot).javaRoots(directories).encoding(encoding);
    }
}
