package io.github.openshell4j.lint.fold;

import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Sorts types by what their values fold to. */
public final class Kinds {
    public static final String SPRING_VALUE = "org.springframework.beans.factory.annotation.Value";

    private static final Set<String> ADDRESSES = Set.of(
            "java.lang.String",
            "java.lang.CharSequence",
            "java.net.URI",
            "java.net.URL",
            "java.net.InetAddress",
            "java.net.SocketAddress",
            "java.net.InetSocketAddress",
            "java.net.UnixDomainSocketAddress");

    private Kinds() {}

    /** The qualified name of a class type; empty for any other. */
    public static String name(@Nullable TypeMirror type) {
        return type != null && type.getKind() == TypeKind.DECLARED ? name(((DeclaredType) type).asElement()) : "";
    }

    public static String name(@Nullable Element type) {
        return type instanceof TypeElement named ? named.getQualifiedName().toString() : "";
    }

    public static boolean isString(@Nullable TypeMirror type) {
        return name(type).equals("java.lang.String");
    }

    public static boolean isAddress(@Nullable TypeMirror type) {
        return ADDRESSES.contains(name(type));
    }

    /** Whether the type holds a host without its port. */
    public static boolean isHost(@Nullable TypeMirror type) {
        return isString(type) || name(type).equals("java.net.InetAddress");
    }

    public static boolean isFile(@Nullable TypeMirror type) {
        String name = name(type);
        return name.equals("java.io.File") || name.equals("java.nio.file.Path");
    }

    public static boolean isInt(@Nullable TypeMirror type) {
        return type != null && (type.getKind() == TypeKind.INT || name(type).equals("java.lang.Integer"));
    }

    static boolean isText(TypeMirror type) {
        return isAddress(type) || isFile(type);
    }
}
