package io.github.openshell4j.lint.detect;

import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.KnownText;
import io.github.openshell4j.lint.fold.Call;
import io.github.openshell4j.lint.fold.Kinds;
import io.github.openshell4j.lint.fold.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The JDK's ways of creating, changing and deleting files. */
final class FileWrites {
    /** Of the types whose constructors write, and of the methods that do. */
    static final Set<String> NAMES = Set.of(
            "FileOutputStream",
            "FileWriter",
            "PrintWriter",
            "PrintStream",
            "Formatter",
            "RandomAccessFile",
            "FileHandler",
            "write",
            "writeString",
            "newOutputStream",
            "newBufferedWriter",
            "newByteChannel",
            "open",
            "copy",
            "move",
            "createFile",
            "createDirectory",
            "createDirectories",
            "createLink",
            "createSymbolicLink",
            "createTempFile",
            "createTempDirectory",
            "delete",
            "deleteIfExists",
            "setAttribute",
            "setOwner",
            "setPosixFilePermissions",
            "setLastModifiedTime",
            "createNewFile",
            "mkdir",
            "mkdirs",
            "renameTo",
            "deleteOnExit",
            "setLastModified",
            "setExecutable",
            "setReadable",
            "setWritable",
            "setReadOnly",
            "redirectOutput",
            "redirectError",
            "to",
            "appendTo",
            "ofFile",
            "ofFileDownload");

    private static final Set<String> READ_OPTIONS = Set.of("READ", "NOFOLLOW_LINKS");

    private FileWrites() {}

    static List<Sighting> in(Call call) {
        if (!NAMES.contains(call.simpleName())) {
            return List.of();
        }
        return switch (call.ownerName()) {
            case "java.nio.file.Files" -> files(call);
            case "java.io.File" -> file(call);
            case "java.io.FileOutputStream",
                    "java.io.FileWriter",
                    "java.io.PrintWriter",
                    "java.io.PrintStream",
                    "java.util.Formatter" ->
                call.name().equals(Call.NEW) && (Kinds.isFile(call.type(0)) || Kinds.isString(call.type(0)))
                        ? writes(call, call.argument(0))
                        : List.of();
            case "java.io.RandomAccessFile" ->
                call.name().equals(Call.NEW) ? unlessReading(call, Set.of("r")) : List.of();
            case "java.nio.channels.FileChannel", "java.nio.channels.AsynchronousFileChannel" ->
                call.name().equals("open") ? unlessReading(call, READ_OPTIONS) : List.of();
            case "java.util.logging.FileHandler" ->
                call.name().equals(Call.NEW) ? writes(call, call.argument(0).map(FileWrites::logFile)) : List.of();
            case "java.lang.ProcessBuilder", "java.lang.ProcessBuilder.Redirect" ->
                Kinds.isFile(call.type(0)) ? writes(call, call.argument(0)) : List.of();
            case "java.net.http.HttpResponse.BodyHandlers", "java.net.http.HttpResponse.BodySubscribers" ->
                List.of(sighting(call, call.argument(0), call.name().equals("ofFileDownload")));
            case "javax.imageio.ImageIO" -> Kinds.isFile(call.type(2)) ? writes(call, call.argument(2)) : List.of();
            default -> List.of();
        };
    }

    private static List<Sighting> files(Call call) {
        return switch (call.name()) {
            case "newByteChannel" -> unlessReading(call, READ_OPTIONS);
            case "copy" -> Kinds.isFile(call.type(1)) ? writes(call, call.argument(1)) : List.of();
            case "move" -> List.of(sighting(call, call.argument(0), false), sighting(call, call.argument(1), false));
            case "createTempFile", "createTempDirectory" ->
                Kinds.isFile(call.type(0)) ? List.of(sighting(call, call.argument(0), true)) : List.of();
            default -> List.of(sighting(call, call.argument(0), call.name().startsWith("createDirector")));
        };
    }

    private static List<Sighting> file(Call call) {
        return switch (call.name()) {
            case "createTempFile" -> call.arity() == 3 ? List.of(sighting(call, call.argument(2), true)) : List.of();
            case "renameTo" -> List.of(sighting(call, call.target(), false), sighting(call, call.argument(0), false));
            default -> List.of(sighting(call, call.target(), call.name().startsWith("mkdir")));
        };
    }

    /** An option that cannot be folded may be a write. */
    private static List<Sighting> unlessReading(Call call, Set<String> readOnly) {
        List<Value> options = new ArrayList<>();
        for (int i = 1; i < call.arguments().size(); i++) {
            Call set = call.code().call(call.arguments().get(i));
            boolean isSet =
                    set != null && set.name().equals("of") && set.ownerName().startsWith("java.util.");
            if (set != null && isSet) {
                set.arguments().forEach(item -> options.add(call.code().fold(item)));
            } else {
                options.add(call.argument(i));
            }
        }
        if (options.isEmpty()) {
            return List.of();
        }
        Sighting.Activities write = sighting(call, call.argument(0), false).activities();
        return List.of(new Sighting(call, members -> {
            for (KnownText option : members.evaluate(Value.anyOf(options))) {
                if (!readOnly.contains(option.pattern())) {
                    return write.given(members);
                }
            }
            return List.of();
        }));
    }

    private static KnownText logFile(KnownText pattern) {
        return KnownText.of(pattern.pattern().replace("%t", "/tmp").replaceAll("%[hgu]", KnownText.UNKNOWN.pattern()));
    }

    private static List<Sighting> writes(Call call, Value path) {
        return List.of(sighting(call, path, false));
    }

    private static Sighting sighting(Call call, Value path, boolean isDirectory) {
        return Sighting.each(call, path, text -> List.of(new Activity.FileWrite(text, isDirectory)));
    }
}
