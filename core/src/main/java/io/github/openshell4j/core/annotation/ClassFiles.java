package io.github.openshell4j.core.annotation;

import io.github.openshell4j.core.io.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A class path that reads class files as data. No class is loaded, so none of the user's code runs. */
public final class ClassFiles implements ClassPath {
    private static final int MAX_BYTES = 16 * TextFiles.MIB;

    private final ClassLoader loader;
    private final List<Path> entries;

    private ClassFiles(ClassLoader loader, List<Path> entries) {
        this.loader = loader;
        this.entries = entries;
    }

    /** The classes that a loader can see. */
    public static ClassPath of(ClassLoader loader) {
        return new ClassFiles(loader, List.of());
    }

    /** The JDK's classes, and those in some directories and jars. Like javac, it passes over missing entries. */
    public static ClassPath of(List<Path> entries) {
        return new ClassFiles(ClassLoader.getPlatformClassLoader(), List.copyOf(entries));
    }

    @Override
    public Optional<CompiledClass> find(String binaryName) {
        String internalName = binaryName.replace('.', '/');
        String resource = internalName + ".class";
        String shownAs = resource;
        try {
            byte[] bytes = readAll(loader.getResourceAsStream(resource));
            for (int i = 0; bytes == null && i < entries.size(); i++) {
                shownAs = entries.get(i).toString();
                bytes = read(entries.get(i), resource);
            }
            return bytes == null ? Optional.empty() : parse(bytes, internalName);
        } catch (IOException e) {
            throw TextFiles.unreadable(shownAs, e);
        } catch (IndexOutOfBoundsException | ClassCastException | NullPointerException e) {
            throw TextFiles.unreadable(shownAs, new IOException("not a class file", e));
        }
    }

    private static byte @Nullable [] read(Path entry, String resource) throws IOException {
        if (!Files.isRegularFile(entry)) {
            File file = new File(entry.toFile(), resource);
            return file.isFile() ? readAll(new FileInputStream(file)) : null;
        }
        try (ZipFile jar = new ZipFile(entry.toFile())) {
            ZipEntry found = jar.getEntry(resource);
            return found == null ? null : readAll(jar.getInputStream(found));
        }
    }

    private static byte @Nullable [] readAll(@Nullable InputStream stream) throws IOException {
        try (InputStream in = stream) {
            return in == null ? null : in.readNBytes(MAX_BYTES);
        }
    }

    /** Reads a class file up to its last field (JVM Specification, chapter 4). */
    private static Optional<CompiledClass> parse(byte[] bytes, String internalName) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        if (in.readInt() != 0xCAFEBABE) {
            throw new IOException("not a class file");
        }
        in.skipNBytes(4);
        Object[] pool = constantPool(in);
        int access = in.readUnsignedShort();
        if (!internalName.equals(entry(pool, in.readUnsignedShort()))) {
            return Optional.empty(); // a file system that ignores letter case gave another class
        }
        List<String> supertypes = new ArrayList<>();
        int superclass = in.readUnsignedShort();
        if (superclass != 0) {
            supertypes.add(className(pool, superclass));
        }
        for (int i = in.readUnsignedShort(); i > 0; i--) {
            supertypes.add(className(pool, in.readUnsignedShort()));
        }
        Map<String, CompiledField> fields = new HashMap<>();
        for (int i = in.readUnsignedShort(); i > 0; i--) {
            int flags = in.readUnsignedShort();
            String name = (String) entry(pool, in.readUnsignedShort());
            String descriptor = (String) entry(pool, in.readUnsignedShort());
            fields.put(
                    name,
                    new CompiledField(visibility(flags), Modifier.isStatic(flags), constant(in, pool, descriptor)));
        }
        return Optional.of(new CompiledClass(visibility(access), supertypes, fields));
    }

    private static @Nullable Object constant(DataInputStream in, Object[] pool, String descriptor) throws IOException {
        Object constant = null;
        for (int i = in.readUnsignedShort(); i > 0; i--) {
            boolean isValue = "ConstantValue".equals(entry(pool, in.readUnsignedShort()));
            int length = in.readInt();
            if (isValue) {
                constant = entry(pool, in.readUnsignedShort());
            } else {
                in.skipNBytes(length);
            }
        }
        if (constant instanceof Integer number && descriptor.equals("C")) {
            return (char) number.intValue();
        }
        return constant instanceof Integer number && descriptor.equals("Z") ? (Object) (number != 0) : constant;
    }

    /** A class or string entry, which points at its text. */
    private record Reference(int index) {}

    private static Object[] constantPool(DataInputStream in) throws IOException {
        Object[] pool = new Object[in.readUnsignedShort()];
        int index = 1;
        while (index < pool.length) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case 1 -> pool[index] = in.readUTF();
                case 3 -> pool[index] = in.readInt();
                case 4 -> pool[index] = in.readFloat();
                case 5 -> pool[index++] = in.readLong();
                case 6 -> pool[index++] = in.readDouble();
                case 7, 8 -> pool[index] = new Reference(in.readUnsignedShort());
                case 16, 19, 20 -> in.skipNBytes(2);
                case 15 -> in.skipNBytes(3);
                case 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
                default -> throw new IOException("not a class file");
            }
            index++;
        }
        return pool;
    }

    private static Object entry(Object[] pool, int index) {
        return Objects.requireNonNull(pool[index] instanceof Reference text ? pool[text.index()] : pool[index]);
    }

    private static String className(Object[] pool, int index) {
        return ((String) entry(pool, index)).replace('/', '.');
    }

    private static Visibility visibility(int flags) {
        if (Modifier.isPublic(flags) || Modifier.isProtected(flags)) {
            return Modifier.isPublic(flags) ? Visibility.PUBLIC : Visibility.PROTECTED;
        }
        return Modifier.isPrivate(flags) ? Visibility.PRIVATE : Visibility.PACKAGE;
    }
}
