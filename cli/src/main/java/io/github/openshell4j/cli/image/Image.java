package io.github.openshell4j.cli.image;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import java.util.ArrayList;
import java.util.List;

/**
 * What is known of a container image.
 *
 * @param workdir empty if the image sets none
 * @param command the entry point, then its arguments
 * @param directories the absolute directories of its top two levels; none if its files were not read
 */
public record Image(String workdir, List<String> command, List<String> directories) {
    /** Reads the output of {@code docker image inspect} or {@code podman image inspect}: an array or one object. */
    public static Image parse(String inspection, String shownAs) {
        JsonValue image = Json.parse(inspection, Location.of(shownAs));
        if (image.raw() instanceof List<?> all) {
            if (all.size() != 1) {
                throw image.mustBe("the description of one image, not of " + all.size());
            }
            image = image.items().get(0);
        }
        JsonValue config = image.get("Config");
        if (!config.isPresent()) {
            throw config.mustBe("an object, as in the output of `docker image inspect`");
        }
        List<String> command = new ArrayList<>(config.get("Entrypoint").strings());
        command.addAll(config.get("Cmd").strings());
        return new Image(config.get("WorkingDir").stringOr(""), List.copyOf(command), List.of());
    }

    Image withDirectories(List<String> directories) {
        return new Image(workdir, command, directories);
    }
}
