package io.github.openshell4j.cli.policy;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.IoTag;
import io.github.openshell4j.core.io.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** An image's files, unpacked in a directory. Links are followed inside it, as they would be in a container. */
record ImageRoot(Path directory, String shownAs) {
    private static final int MAX_LINKS = 40;

    static ImageRoot open(Path directory, String shownAs) {
        if (!Files.isDirectory(directory)) {
            throw new InvalidInputException(
                    Diagnostic.error(IoTag.UNREADABLE_FILE, Location.of(shownAs), "cannot read it: no such directory"));
        }
        return new ImageRoot(directory, shownAs);
    }

    /** Whether a sandbox of this image has the path. The container's runtime supplies /proc and /dev. */
    boolean has(String path) {
        return path.equals("/proc") || path.startsWith("/dev/") || resolve(path).isPresent();
    }

    /** The name under which the image's policy can be read, if it has one. */
    Optional<String> policyFile() {
        return resolve("/etc/openshell/policy.yaml")
                .map(inside -> Path.of(shownAs, inside).toString());
    }

    /** What the path leads to, relative to the directory and free of links. */
    private Optional<String> resolve(String path) {
        Deque<String> pending = new ArrayDeque<>(List.of(path.split("/", -1)));
        Deque<String> reached = new ArrayDeque<>();
        int links = 0;
        while (!pending.isEmpty() && links <= MAX_LINKS) {
            String name = pending.removeFirst();
            if (name.equals("..")) {
                reached.pollLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                Path file = directory.resolve(String.join("/", reached)).resolve(name);
                if (Files.isSymbolicLink(file)) {
                    links++;
                    follow(file, pending, reached);
                } else if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS)) {
                    return Optional.empty();
                } else {
                    reached.addLast(name);
                }
            }
        }
        return links > MAX_LINKS ? Optional.empty() : Optional.of(String.join("/", reached));
    }

    private void follow(Path link, Deque<String> pending, Deque<String> reached) {
        try {
            Path target = Files.readSymbolicLink(link);
            if (target.getRoot() != null) {
                reached.clear();
            }
            for (int i = target.getNameCount() - 1; i >= 0; i--) {
                pending.addFirst(target.getName(i).toString());
            }
        } catch (IOException e) {
            throw TextFiles.unreadable(shownAs, e);
        }
    }
}
