package io.github.openshell4j.processor;

import io.github.openshell4j.core.annotation.ClassPath;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.project.ProjectBuilder;
import io.github.openshell4j.core.project.Snapshot;
import io.github.openshell4j.lint.CompilerLint;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs a project's stages on another thread, while javac enters every file anew for its next round. javac is for one
 * thread, so this one takes each compiled class that it looks for to be absent. The last round checks that guess, and
 * that no other processor has changed a file meanwhile. Nothing is written or reported here: after any failure, the last
 * round does the work itself.
 */
final class HeadStart implements Runnable, ClassPath {
    private final ProjectBuilder builder;
    private final Charset encoding;
    private final Thread thread = new Thread(this, "openshell4j");
    private final Set<String> takenAsAbsent = new HashSet<>();
    private @Nullable Snapshot snapshot;
    private @Nullable ClassPath compiler;
    private volatile boolean isAwaited;

    private HeadStart(ProjectBuilder builder, Charset encoding) {
        this.builder = builder;
        this.encoding = encoding;
    }

    static HeadStart on(ProjectBuilder builder, Charset encoding) {
        HeadStart start = new HeadStart(builder, encoding);
        start.thread.setDaemon(true);
        start.thread.start();
        return start;
    }

    @Override
    public void run() {
        try {
            Snapshot opened = new Snapshot(builder.encoding(encoding).constants(this));
            Generation generation = opened.project().generateWithoutLibraries();
            if (!generation.hasErrors() && !isAwaited) {
                // Time to spare: the results are dropped, but the last round finds these classes loaded.
                Output.resources(opened.project(), generation);
                CompilerLint.warmUp(opened.project(), generation);
            }
            snapshot = opened;
        } catch (RuntimeException | Error leftToTheLastRound) {
            snapshot = null;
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
    private void await() {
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

    /** The project with the stages that hold good for this class path and encoding; none if it must be opened anew. */
    Optional<Project> finish(ClassPath compiler, Charset encoding) {
        await();
        if (snapshot == null || !encoding.equals(this.encoding) || !snapshot.isCurrent()) {
            return Optional.empty();
        }
        this.compiler = compiler;
        for (String binaryName : takenAsAbsent) {
            if (compiler.find(binaryName).isPresent()) {
                return Optional.of(snapshot.project().toScanAgain());
            }
        }
        return Optional.of(snapshot.project());
    }
}
