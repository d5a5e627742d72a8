package io.github.openshell4j.lint.fold;

import io.github.openshell4j.core.lint.KnownText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;

/** Folds the JDK's ways of building a string, URL, address or path. */
final class CallFolder {
    private final Folder folder;
    private final Call call;

    CallFolder(Folder folder, Call call) {
        this.folder = folder;
        this.call = call;
    }

    Value fold() {
        return switch (call.ownerName()) {
            case "java.lang.String" -> string();
            case "java.lang.StringBuilder" -> builder();
            case "java.net.URI", "java.net.URL" -> url();
            case "java.nio.file.Path", "java.nio.file.Paths", "java.io.File" -> path();
            case "java.net.InetAddress", "java.net.InetSocketAddress" -> address();
            default -> other();
        };
    }

    private Value string() {
        return switch (call.name()) {
            case "trim", "strip", "intern", "toString" -> target();
            case "valueOf" -> argument(0);
            case "concat" -> target().plus(argument(0));
            case "formatted" -> format(target(), 0);
            case "format" -> Kinds.isString(call.type(0)) ? format(argument(0), 1) : format(argument(1), 2);
            case "replace" -> target().with(argument(0), Texts::markReplaced).with(argument(1), Texts::fillAllMarks);
            default -> Value.UNKNOWN;
        };
    }

    private Value format(Value format, int firstArgument) {
        Value result = format.map(Texts::markSpecifiers);
        for (int i = firstArgument; i < call.arity(); i++) {
            result = result.with(argument(i), Texts::fillFirstMark);
        }
        return result.with(Value.UNKNOWN, Texts::fillAllMarks);
    }

    /** Only what a builder begins with is sure, because any statement may append to it. */
    private Value builder() {
        return switch (call.name()) {
            case Call.NEW -> Kinds.isString(call.type(0)) ? argument(0).plus(Value.UNKNOWN) : Value.UNKNOWN;
            case "append", "toString" -> target();
            default -> Value.UNKNOWN;
        };
    }

    private Value url() {
        return switch (call.name()) {
            case "create", "of" -> argument(0);
            case "toURL", "toURI", "toString", "toExternalForm", "toASCIIString", "normalize" -> target();
            case "resolve" -> target().with(argument(0), Texts::resolveUrl);
            case Call.NEW -> newUrl();
            default -> Value.UNKNOWN;
        };
    }

    private Value newUrl() {
        if (call.arity() == 1) {
            return argument(0);
        }
        if (Kinds.name(call.type(0)).equals("java.net.URL")) {
            return argument(0).with(argument(1), Texts::resolveUrl);
        }
        Value scheme = argument(0).plus("://");
        int host = call.arity() == 7 ? 2 : 1;
        if (Kinds.isInt(call.type(host + 1))) {
            return scheme.plus(hostAndPort(host)).plus(argument(host + 2));
        }
        boolean isOpaque = call.arity() == 3 && call.ownerName().equals("java.net.URI");
        return isOpaque
                ? argument(0).plus(":").plus(argument(1))
                : scheme.plus(argument(1)).plus(argument(2));
    }

    private Value path() {
        return switch (call.name()) {
            case "of", "get", Call.NEW -> {
                Value path = argument(0).map(Texts::withoutFileScheme);
                for (int i = 1; i < call.arity(); i++) {
                    boolean isArray = Kinds.name(call.type(i)).isEmpty();
                    path = path.with(isArray ? Value.UNKNOWN : argument(i), Texts::joinPath);
                }
                yield path;
            }
            case "resolve" -> resolve(target(), Texts::resolvePath);
            case "resolveSibling" -> resolve(target().map(Texts::parent), Texts::resolvePath);
            case "getParent", "getParentFile" -> target().map(Texts::parent);
            case "toURI", "toUri" -> Value.of("file:").plus(target());
            case "createTempFile" -> call.arity() == 3 ? temporaryIn(argument(2)) : temporaryIn(Value.of("/tmp"));
            case "toFile",
                    "toPath",
                    "toString",
                    "getPath",
                    "normalize",
                    "toAbsolutePath",
                    "toRealPath",
                    "getAbsolutePath",
                    "getAbsoluteFile",
                    "getCanonicalPath",
                    "getCanonicalFile" -> target();
            default -> Value.UNKNOWN;
        };
    }

    private Value resolve(Value base, BinaryOperator<KnownText> step) {
        Value path = base;
        for (int i = 0; i < call.arity(); i++) {
            path = path.with(argument(i), step);
        }
        return path;
    }

    private Value address() {
        return switch (call.name()) {
            case "getByName" -> argument(0);
            case "getLoopbackAddress", "getLocalHost" -> Value.of("localhost");
            case Call.NEW, "createUnresolved" -> call.arity() == 1 ? Value.of("localhost") : hostAndPort(0);
            default -> Value.UNKNOWN;
        };
    }

    private Value other() {
        return switch (call.symbol()) {
            case "java.lang.Object#toString", "java.lang.Enum#name", "java.lang.Enum#toString" -> target();
            case "java.util.Objects#requireNonNull", "java.util.List#of", "java.util.Arrays#asList" -> argument(0);
            case "java.nio.file.Files#createDirectory",
                    "java.nio.file.Files#createDirectories",
                    "java.nio.file.Files#createFile" -> argument(0);
            case "java.nio.file.Files#createTempFile", "java.nio.file.Files#createTempDirectory" ->
                temporaryIn(Kinds.isFile(call.type(0)) ? argument(0) : Value.of("/tmp"));
            case "java.lang.Class#getResource",
                    "java.lang.ClassLoader#getResource",
                    "java.lang.ClassLoader#getSystemResource",
                    "java.net.UnixDomainSocketAddress#of" -> Value.of("file:").plus(Value.UNKNOWN);
            case "java.lang.System#getProperty" ->
                argument(0).map(Texts::systemProperty).or(call.arity() == 2 ? argument(1) : Value.NONE);
            case "java.util.Optional#orElse" -> Value.UNKNOWN.or(argument(0));
            case "java.util.Map#getOrDefault", "java.util.Properties#getProperty" -> Value.UNKNOWN.or(argument(1));
            case "java.util.Objects#requireNonNullElse" -> argument(0).or(argument(1));
            default -> member();
        };
    }

    private Value member() {
        if (!Kinds.isText(call.method().getReturnType())) {
            return Value.UNKNOWN;
        }
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < call.arity(); i++) {
            arguments.add(argument(i));
        }
        return Value.ofMember(call.method(), arguments);
    }

    private static Value temporaryIn(Value directory) {
        return directory.with(Value.UNKNOWN, Texts::joinPath);
    }

    private Value hostAndPort(int host) {
        return argument(host).with(argument(host + 1), Texts::hostAndPort);
    }

    private Value argument(int index) {
        return index < call.arguments().size() ? folder.fold(call.arguments().get(index)) : Value.UNKNOWN;
    }

    private Value target() {
        return call.receiver() == null ? Value.UNKNOWN : folder.fold(call.receiver());
    }
}
