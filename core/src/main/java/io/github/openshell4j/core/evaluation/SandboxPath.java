package io.github.openshell4j.core.evaluation;

import java.util.ArrayDeque;
import java.util.Deque;

/** Paths inside a sandbox, compared as text: they are always POSIX paths, and no file system is asked. */
public final class SandboxPath {
    private SandboxPath() {}

    /** An absolute path without empty, {@code .} and {@code ..} components or a final slash. */
    public static String normalize(String path) {
        Deque<String> components = new ArrayDeque<>();
        for (String component : path.split("/", -1)) {
            if (component.equals("..")) {
                components.pollLast();
            } else if (!component.isEmpty() && !component.equals(".")) {
                components.addLast(component);
            }
        }
        return "/" + String.join("/", components);
    }

    /** Whether {@code path} is {@code tree} or lies below it, by whole components. */
    public static boolean isWithin(String path, String tree) {
        String root = normalize(tree);
        return root.equals("/") || (normalize(path) + "/").startsWith(root + "/");
    }
}
