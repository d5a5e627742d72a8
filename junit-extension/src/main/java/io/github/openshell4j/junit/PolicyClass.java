package io.github.openshell4j.junit;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;

/** A class in the test tree that has {@link VerifyPolicy} on itself, or on a method that Jupiter would pass over. */
final class PolicyClass extends AbstractTestDescriptor {
    static final String SEGMENT = "class";

    private final Class<?> type;

    PolicyClass(UniqueId engine, Class<?> type) {
        super(engine.append(SEGMENT, type.getName()), type.getSimpleName(), ClassSource.from(type));
        this.type = type;
        AnnotationSupport.findAnnotation(type, VerifyPolicy.class)
                .ifPresent(annotation -> addChild(new Check(
                        "verifyPolicy",
                        settings -> Verification.run(
                                annotation,
                                settings,
                                () -> CompiledModule.of(Build.of(type, settings), type.getClassLoader())))));
        for (Method method : unrunnableMethods(type)) {
            addChild(new Check(method.getName(), settings -> {
                throw new ExtensionConfigurationException("`@VerifyPolicy` cannot run `" + method.getName()
                        + "`: a test method is not private or static, and returns nothing");
            }));
        }
    }

    static boolean holdsTests(Class<?> type) {
        return !withTestsIn(type).isEmpty();
    }

    /** Those of a class and its {@code @Nested} classes that have a test of ours. */
    static Set<Class<?>> withTestsIn(Class<?> type) {
        Set<Class<?>> found = new LinkedHashSet<>();
        collect(type, new HashSet<>(), found);
        return found;
    }

    private static void collect(Class<?> type, Set<Class<?>> visited, Set<Class<?>> found) {
        if (Modifier.isAbstract(type.getModifiers()) || type.isAnonymousClass() || !visited.add(type)) {
            return;
        }
        if (AnnotationSupport.isAnnotated(type, VerifyPolicy.class)
                || !unrunnableMethods(type).isEmpty()) {
            found.add(type);
        }
        for (Class<?> inner : ReflectionSupport.findNestedClasses(
                type, member -> AnnotationSupport.isAnnotated(member, Nested.class))) {
            collect(inner, visited, found);
        }
    }

    private static List<Method> unrunnableMethods(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Method method : type.getDeclaredMethods()) {
            boolean isRunnable = (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0
                    && method.getReturnType() == void.class;
            if (!isRunnable && AnnotationSupport.isAnnotated(method, VerifyPolicy.class)) {
                methods.add(method);
            }
        }
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.<Class<?>>of(type.getInterfaces()))
                .filter(supertype -> supertype != Object.class)
                .forEach(supertype -> methods.addAll(unrunnableMethods(supertype)));
        return methods;
    }

    Optional<String> whyDisabled() {
        return withOuterClasses()
                .flatMap(owner -> AnnotationSupport.findAnnotation(owner, Disabled.class).stream())
                .map(disabled -> disabled.value().isBlank() ? type.getName() + " is @Disabled" : disabled.value())
                .findFirst();
    }

    @Override
    public Set<TestTag> getTags() {
        return withOuterClasses()
                .flatMap(owner -> AnnotationSupport.findRepeatableAnnotations(owner, Tag.class).stream())
                .map(Tag::value)
                .filter(TestTag::isValid)
                .map(TestTag::create)
                .collect(Collectors.toSet());
    }

    @Override
    public String getLegacyReportingName() {
        return type.getName();
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }

    private Stream<Class<?>> withOuterClasses() {
        return Stream.iterate(
                type,
                Objects::nonNull,
                inner -> Modifier.isStatic(inner.getModifiers()) ? null : inner.getEnclosingClass());
    }

    /** One test of the class. Build tools name and filter tests by method, so it poses as one. */
    final class Check extends AbstractTestDescriptor {
        private final Consumer<Settings> body;

        private Check(String name, Consumer<Settings> body) {
            super(PolicyClass.this.getUniqueId().append("check", name), name, MethodSource.from(type.getName(), name));
            this.body = body;
        }

        void run(Settings settings) {
            body.accept(settings);
        }

        @Override
        public Set<TestTag> getTags() {
            return PolicyClass.this.getTags();
        }

        @Override
        public Type getType() {
            return Type.TEST;
        }
    }
}
