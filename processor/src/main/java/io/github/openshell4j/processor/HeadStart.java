package io.github.openshell4j.processor;

import io.github.openshell4j.core.annotation.ClassPath;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.lint.CompilerLint;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs a project's stages on another thread, while javac enters every file anew for its next round. javac is for one
 * thread, so this one takes each compiled class that it looks for to be absent, and the last round checks that guess.
 * It writes and reports nothing: whatever fails here fails again in the last round.
 */
final class HeadStart implements Runnable, ClassPath {
    private final Project.Builder builder;
    private final Charset encoding;
    private final Thread thread = new Thread(this, "openshell4j");
    private final Set<String> takenAsAbsent = new HashSet<>();
    private @Nullable Project project;
    private @Nullable ClassPath compiler;
    private volatile boolean isAwaited;

    private HeadStart(Project.Builder builder, Charset encoding) {
        this.builder = builder;
        this.encoding = encoding;
    }

    static HeadStart on(Project.Builder builder, Charset encoding) {
        HeadStart start = new HeadStart(builder, encoding);
        start.thread.setDaemon(true);
        start.thread.start();
        return start;
    }

    @Override
    public void run() {
        try {
            Project opened = builder.encoding(encoding).constants(this).open();
            Generation generation = opened.generateWithoutLibraries();
            project = opened;
            if (!generation.hasErrors() && !isAwaited) {
                Output.resources(opened, generation);
                CompilerLint.warmUp(opened, generation);
            }
        } catch (RuntimeException | Error metAgainInTheLastRound) {
            project = null;
        }
    }

    @Override
    public Optional<CompiledClass> find(String binaryName) {
        if (compiler != null) {
            return compiler.find(binaryName);
        }
        takenAsAbsent.add(binaryName);
        return Optional.empty();
    }

    /** Waits for the thread. An interrupt cuts nothing short, as in the rest of a compile, and stays set. */
    void await() {
        isAwaited = true;
        boolean wasInterrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                wasInterrupted = true;
            }
        }
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** The project with the stages that hold good for this class path and encoding; none if it did not get that far. */
    Optional<Project> project(ClassPath compiler, Charset encoding) {
        await();
        if (project == null || !encoding.equals(this.encoding)) {
            return Optional.empty();
        }
        this.compiler = compiler;
        for (String binaryName : takenAsAbsent) {
            if (compiler.find(binaryName).isPresent()) {
                return Optional.of(project.toScanAgain());
            }
        }
        return Optional.of(project);
    }
}
