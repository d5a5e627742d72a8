package io.github.openshell4j.cli.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.cli.terminal.Terminal;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** Asks Docker, or else Podman, about a local image. It pulls nothing and starts nothing. */
public final class ImageInspector {
    private static final int MAX_INSPECTION_BYTES = 16 * TextFiles.MIB;

    private ImageInspector() {}

    /** Throws if no engine can describe the image. {@code warnings} hears of a container that could not be removed. */
    public static Image inspect(String name, Terminal terminal, Consumer<Diagnostic> warnings) {
        if (name.isEmpty() || name.startsWith("-")) {
            throw new InvalidInputException(Diagnostic.error(
                    ImageTag.IMAGE_INSPECTION_FAILED, Location.of(name), "`" + name + "` is not the name of an image"));
        }
        List<Diagnostic> refusals = new ArrayList<>();
        for (Engine engine : Engine.installed(terminal, name)) {
            Image image;
            try {
                image = Image.parse(engine.run(ImageInspector::text, "image", "inspect", name), name);
            } catch (InvalidInputException e) {
                refusals.addAll(e.errors());
                continue;
            }
            try (TemporaryContainer container = new TemporaryContainer(engine, name, warnings)) {
                return image.withDirectories(container.export(ImageInspector::directories));
            }
        }
        if (refusals.isEmpty()) {
            refusals.add(
                    Diagnostic.error(
                                    ImageTag.NO_CONTAINER_ENGINE,
                                    Location.of(name),
                                    "neither `docker` nor `podman` is on the PATH")
                            .withHelp(
                                    "save the output of `docker image inspect` where there is one, and pass it with `--image-inspect`"));
        }
        throw new InvalidInputException(refusals);
    }

    /** Reads a saved inspection, which lists no files. */
    public static Image read(Path file, String shownAs) {
        return Image.parse(TextFiles.read(file, shownAs, MAX_INSPECTION_BYTES), shownAs);
    }

    private static String text(InputStream in) throws IOException {
        return new String(in.readNBytes(MAX_INSPECTION_BYTES), UTF_8);
    }

    private static List<String> directories(InputStream archive) throws IOException {
        List<String> directories = new ArrayList<>();
        TarArchiveInputStream tar = new TarArchiveInputStream(archive, UTF_8.name());
        for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            if (entry.isDirectory()) {
                List<String> parts = ImageAdvice.components(entry.getName());
                if (parts.size() == 1 || parts.size() == 2) {
                    directories.add("/" + String.join("/", parts));
                }
            }
        }
        return List.copyOf(directories);
    }
}
