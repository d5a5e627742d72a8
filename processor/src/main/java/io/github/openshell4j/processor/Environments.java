package io.github.openshell4j.processor;

import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import javax.annotation.processing.ProcessingEnvironment;
import org.jspecify.annotations.Nullable;

/** Gradle and IntelliJ wrap javac's environment, and javac's tree API accepts only the original. */
final class Environments {
    private static final int MAX_WRAPPERS = 8;

    private Environments() {}

    /** The environment that javac made, or null under another compiler. */
    static @Nullable ProcessingEnvironment unwrapJavac(ProcessingEnvironment environment) {
        ProcessingEnvironment current = environment;
        for (int i = 0; current != null && i < MAX_WRAPPERS; i++) {
            if (current.getClass().getName().equals("com.sun.tools.javac.processing.JavacProcessingEnvironment")) {
                return current;
            }
            current = heldBy(Proxy.isProxyClass(current.getClass()) ? Proxy.getInvocationHandler(current) : current);
        }
        return null;
    }

    private static @Nullable ProcessingEnvironment heldBy(Object wrapper) {
        for (Class<?> type = wrapper.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                try {
                    if (field.trySetAccessible() && field.get(wrapper) instanceof ProcessingEnvironment held) {
                        return held;
                    }
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException("the field was made accessible", e);
                }
            }
        }
        return null;
    }
}
