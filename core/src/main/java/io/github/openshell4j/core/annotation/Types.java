package io.github.openshell4j.core.annotation;

import io.github.openshell4j.core.annotation.ClassPath.CompiledClass;
import io.github.openshell4j.core.annotation.ClassPath.CompiledField;
import io.github.openshell4j.core.annotation.ClassPath.Visibility;
import io.github.openshell4j.core.declaration.AnnotationForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds types by their full names: in the sources first, outlining only the files that it must, then compiled. */
final class Types {
    private static final List<String> TYPE_KEYWORDS = List.of("class", "interface", "enum", "record", "*/");

    private final List<? extends JavaSource> sources;
    private final ClassPath classPath;
    private final Map<String, List<JavaSource>> byFileName = new HashMap<>();
    private final Map<String, List<JavaSource>> byDirectory = new HashMap<>();
    private final Map<String, Unit> units = new HashMap<>();
    private final Map<String, Set<String>> declaredNames = new HashMap<>();
    private final Map<String, Optional<Type>> compiled = new HashMap<>();
    private final Map<String, Optional<Type>> topLevel = new HashMap<>();

    Types(List<? extends JavaSource> sources, ClassPath classPath) {
        this.classPath = classPath;
        this.sources = sources;
    }

    /** Annotations with literal values need no other file, so most projects never pay for this. */
    private void index() {
        if (byFileName.isEmpty()) {
            for (JavaSource source : sources) {
                String directory = directoryOf(source.shownAs());
                add(byDirectory, directory, source);
                add(byFileName, source.shownAs().substring(directory.length()), source);
            }
        }
    }

    Unit outline(JavaSource source) {
        Unit unit = units.get(source.shownAs());
        if (unit == null) {
            unit = Outliner.outline(source);
            units.put(source.shownAs(), unit);
        }
        return unit;
    }

    /** The top-level type that code in {@code from} means by this package and name. */
    @Nullable
    Type topLevel(String packageName, String name, Unit from) {
        String binaryName = Type.qualify(packageName, name);
        if (packageName.equals(AnnotationForm.PACKAGE)
                && AnnotationForm.named(name).isPresent()) {
            Type annotation = new Type(Type.Kind.SOURCE, packageName, binaryName, Visibility.PUBLIC, null);
            annotation.members.put(
                    "List", new Type(Type.Kind.SOURCE, packageName, binaryName + "$List", Visibility.PUBLIC, null));
            return annotation;
        }
        if ((AnnotationForm.PACKAGE + ".").startsWith(binaryName + ".")) {
            return null; // ours is in this package, so Java allows no class of its name; javac is slow to say so
        }
        String key = directoryOf(from.file) + from.packageName + " " + binaryName;
        Optional<Type> known = topLevel.get(key);
        if (known == null) {
            index();
            Type type = nearest(byFileName.getOrDefault(name + ".java", List.of()), packageName, name, from);
            if (type == null && packageName.equals(from.packageName)) {
                type = nearest(neighboursThatMayDeclare(name, from), packageName, name, from);
            }
            known = Optional.ofNullable(type == null ? compiled(binaryName) : type);
            topLevel.put(key, known);
        }
        return known.orElse(null);
    }

    @Nullable
    Type compiled(String binaryName) {
        Optional<Type> known = compiled.get(binaryName);
        if (known == null) {
            Optional<CompiledClass> found = classPath.find(binaryName);
            known = found.isEmpty() ? Optional.empty() : Optional.of(typeOf(binaryName, found.get()));
            compiled.put(binaryName, known);
        }
        return known.orElse(null);
    }

    private static Type typeOf(String binaryName, CompiledClass found) {
        String packageName = binaryName.substring(0, Math.max(0, binaryName.lastIndexOf('.')));
        Type type = new Type(Type.Kind.COMPILED, packageName, binaryName, found.visibility(), null);
        for (String supertype : found.supertypes()) {
            type.supertypeNames.add(List.of(supertype));
        }
        for (Map.Entry<String, CompiledField> entry : found.fields().entrySet()) {
            CompiledField compiledField = entry.getValue();
            Type.Field field = new Type.Field(type, compiledField.visibility(), compiledField.isStatic(), null);
            field.value = compiledField.constant();
            type.fields.put(entry.getKey(), field);
        }
        return type;
    }

    /** Modules of one repository may each have a class of this name; code means that of its own module. */
    private @Nullable Type nearest(List<JavaSource> candidates, String packageName, String name, Unit from) {
        Type nearest = null;
        int nearestDepth = -1;
        for (JavaSource candidate : candidates) {
            Unit unit = outline(candidate);
            Type type = unit.packageName.equals(packageName) ? unit.types.get(name) : null;
            int depth = sharedDirectories(unit.file, from.file);
            if (type != null && depth >= nearestDepth) {
                nearest = depth == nearestDepth ? Type.missing(type.binaryName) : type;
                nearestDepth = depth;
            }
        }
        return nearest != null && nearest.kind == Type.Kind.MISSING
                ? Objects.requireNonNullElse(compiled(nearest.binaryName), nearest)
                : nearest;
    }

    private static int sharedDirectories(String left, String right) {
        int shared = 0;
        for (int i = 0; i < Math.min(left.length(), right.length()) && left.charAt(i) == right.charAt(i); i++) {
            shared += left.charAt(i) == '/' ? 1 : 0;
        }
        return shared;
    }

    /** A class that is not public may be declared in any file of its package. */
    private List<JavaSource> neighboursThatMayDeclare(String name, Unit from) {
        List<JavaSource> found = new ArrayList<>();
        for (JavaSource source : byDirectory.getOrDefault(directoryOf(from.file), List.of())) {
            Set<String> names = declaredNames.get(source.shownAs());
            if (names == null) {
                names = wordsAfterTypeKeywords(source.text());
                declaredNames.put(source.shownAs(), names);
            }
            if (names.contains(name)) {
                found.add(source);
            }
        }
        return found;
    }

    private static Set<String> wordsAfterTypeKeywords(String text) {
        Set<String> words = new HashSet<>();
        for (String keyword : TYPE_KEYWORDS) {
            for (int at = text.indexOf(keyword); at >= 0; at = text.indexOf(keyword, at)) {
                at += keyword.length();
                int start = at;
                while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
                    start++;
                }
                int end = start;
                while (end < text.length() && end - start < 256 && Character.isJavaIdentifierPart(text.charAt(end))) {
                    end++;
                }
                words.add(text.substring(start, end));
            }
        }
        return words;
    }

    private static String directoryOf(String file) {
        return file.substring(0, file.lastIndexOf('/') + 1);
    }

    private static void add(Map<String, List<JavaSource>> index, String key, JavaSource source) {
        List<JavaSource> sources = index.get(key);
        if (sources == null) {
            sources = new ArrayList<>();
            index.put(key, sources);
        }
        sources.add(source);
    }
}
