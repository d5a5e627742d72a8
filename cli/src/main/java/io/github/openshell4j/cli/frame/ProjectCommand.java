package io.github.openshell4j.cli.frame;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The base of commands that read a project's declarations. */
public abstract class ProjectCommand extends Subcommand {
    @Option(
            names = {"--class-path", "--classpath"},
            paramLabel = "PATH",
            description =
                    "Jars and class directories, as for java: they supply constants, types and libraries' declarations.")
    private String classPath = "";

    @Option(
            names = "--profiles-dir",
            paramLabel = "DIR",
            description = "Provider profiles, in place of [providers] profiles_dir.")
    private @Nullable String profilesDir;

    /** The entries of {@code --class-path}. */
    protected final List<Path> classPath() {
        List<Path> entries = new ArrayList<>();
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            if (!entry.isEmpty()) {
                entries.add(file(entry));
            }
        }
        return entries;
    }

    /** {@code --profiles-dir}. */
    protected final Optional<Path> profilesDir() {
        return profilesDir == null ? Optional.empty() : Optional.of(file(profilesDir));
    }
}
