package com.example.agent;

import io.github.openshell4j.annotations.FsWrite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

record Cache(Path directory) {
    static final String DIRECTORY = "/var/cache/agent";

    Optional<String> get(String key) throws IOException {
        Path file = directory.resolve(key);
        return Files.exists(file) ? Optional.of(Files.readString(file)) : Optional.empty();
    }

    @FsWrite(path = DIRECTORY, reason = "keep READMEs between runs")
    void put(String key, String text) throws IOException {
        Path file = directory.resolve(key);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
