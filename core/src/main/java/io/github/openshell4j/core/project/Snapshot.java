package io.github.openshell4j.core.project;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.source.SourceFile;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A project, with the size and time that each file of its generation had before it was read. */
public final class Snapshot {
    private final List<String> config;
    private final Project project;
    private final List<SourceFile> sources;
    private final List<String> settings;

    /** Opens the project and walks it. */
    public Snapshot(ProjectBuilder builder) {
        config = stamps(List.of(builder.root().resolve(Config.FILE_NAME)));
        project = builder.open();
        sources = project.files();
        settings = stamps(settingsFiles());
    }

    public Project project() {
        return project;
    }

    /** Whether no file has come, gone or changed. It walks the project again. */
    public boolean isCurrent() {
        List<SourceFile> now = project.reopened().files();
        boolean isSame = now.size() == sources.size();
        for (int i = 0; isSame && i < now.size(); i++) {
            isSame = now.get(i).isSameVersionAs(sources.get(i));
        }
        return isSame
                && config.equals(stamps(List.of(project.root().resolve(Config.FILE_NAME))))
                && settings.equals(stamps(settingsFiles()));
    }

    private List<Path> settingsFiles() {
        List<Path> paths = new ArrayList<>(project.profileDirectories());
        paths.add(project.root().resolve("pom.xml"));
        Optional<String> base = project.config().policy().base();
        if (base.isPresent()) {
            paths.add(Config.resolve(project.root(), base.get()));
        }
        return paths;
    }

    /** One for each file, and for each entry of a directory. */
    private static List<String> stamps(List<Path> paths) {
        List<String> stamps = new ArrayList<>();
        for (Path path : paths) {
            File[] entries = path.toFile().listFiles();
            for (File file : entries == null ? new File[] {path.toFile()} : entries) {
                stamps.add(file + " " + file.length() + " " + file.lastModified());
            }
        }
        return stamps;
    }
}
