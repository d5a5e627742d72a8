package io.github.openshell4j.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.IoTag;
import io.github.openshell4j.core.library.LibraryFile;
import io.github.openshell4j.core.project.BuildRecord;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** The resources that go beside the compiled classes. */
final class Output {
    private static final String FOLDER = "META-INF/openshell";

    private final Filer filer;

    /** Asked for early, because its address is the only way to learn where the classes go. Until opened, it is no file. */
    private final FileObject record;

    Output(Filer filer) {
        this.filer = filer;
        record = create(BuildRecord.RESOURCE);
    }

    /** The directory of the compiled classes, unless they stay in memory. */
    Optional<Path> directory() {
        URI uri = record.toUri();
        if (!"file".equals(uri.getScheme()) || uri.isOpaque()) {
            return Optional.empty();
        }
        return Optional.of(Path.of(uri).resolve("../../..").normalize());
    }

    /** Writes everything, having first worked out everything, so that a failure to generate leaves no part behind. */
    void write(Project project, Generation generation, BuildRecord build) {
        Map<String, String> resources = resources(project, generation);
        deleteEarlierDeclarations();
        for (Map.Entry<String, String> resource : resources.entrySet()) {
            write(create(resource.getKey()), resource.getKey(), resource.getValue());
        }
        write(record, BuildRecord.RESOURCE, build.toJson());
    }

    /** The text of each resource but the build record, by its name. */
    static Map<String, String> resources(Project project, Generation generation) {
        Map<String, String> resources = new LinkedHashMap<>(LibraryFile.resources(project.library()));
        resources.put(BuildRecord.PROVIDERS_RESOURCE, generation.providers().toJson());
        resources.put(BuildRecord.POLICY_RESOURCE, generation.policyYaml());
        return resources;
    }

    /** Their file's name may have changed, and one left behind would go on granting from the jar. */
    private void deleteEarlierDeclarations() {
        Path classes = directory().orElse(null);
        if (classes == null || !Files.isDirectory(classes.resolve(FOLDER))) {
            return;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(classes.resolve(FOLDER))) {
            for (Path file : files) {
                if (LibraryFile.isStored(FOLDER + "/" + file.getFileName())) {
                    Files.delete(file);
                }
            }
        } catch (IOException e) {
            throw unwritable(FOLDER, e);
        }
    }

    private FileObject create(String name) {
        try {
            return filer.createResource(StandardLocation.CLASS_OUTPUT, "", name);
        } catch (IOException e) {
            throw unwritable(name, e);
        }
    }

    private static void write(FileObject file, String name, String text) {
        try (OutputStream out = file.openOutputStream()) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw unwritable(name, e);
        }
    }

    private static InvalidInputException unwritable(String name, IOException cause) {
        return new InvalidInputException(
                Diagnostic.error(IoTag.UNWRITABLE_FILE, Location.of(name), "cannot write it: " + cause.getMessage()));
    }
}
