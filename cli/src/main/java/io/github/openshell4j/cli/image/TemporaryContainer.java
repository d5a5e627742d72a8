package io.github.openshell4j.cli.image;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import java.util.UUID;
import java.util.function.Consumer;

/** A container that is never started, and is removed however the run ends, Ctrl-C included. */
final class TemporaryContainer implements AutoCloseable {
    /** Chosen here, so that the container can be removed even if {@code create} never answers. */
    private final String name = "openshell4j-" + UUID.randomUUID();

    private final Thread onShutdown = new Thread(this::remove, "remove container");
    private final Engine engine;
    private final String image;
    private final Consumer<Diagnostic> warnings;
    private boolean created;
    private boolean removed;

    TemporaryContainer(Engine engine, String image, Consumer<Diagnostic> warnings) {
        this.engine = engine;
        this.image = image;
        this.warnings = warnings;
        Runtime.getRuntime().addShutdownHook(onShutdown);
    }

    /** Creates the container and reads its files as a tar archive. */
    <T> T export(Engine.Reader<T> reader) {
        create();
        return engine.run(reader, "export", name);
    }

    /** Removal waits for this, or the engine might make the container after being told to remove it. */
    private synchronized void create() {
        if (!removed) {
            // An image without a command cannot be instantiated, so give it one.
            engine.run(
                    Engine.NOTHING, "create", "--name", name, "--pull=never", "--entrypoint", "/never-started", image);
            created = true;
        }
    }

    @Override
    public void close() {
        remove();
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (IllegalStateException e) {
            // The JVM is stopping already, and the hook has nothing left to do.
        }
    }

    private synchronized void remove() {
        if (removed) {
            return;
        }
        removed = true;
        engine.stopRunningCommand();
        try {
            engine.run(Engine.NOTHING, "rm", "--force", "--volumes", name);
        } catch (InvalidInputException e) {
            if (created) {
                warnings.accept(Diagnostic.warning(
                                ImageTag.CONTAINER_LEFT_BEHIND,
                                Location.of(image),
                                e.errors().get(0).message())
                        .withHelp("run `" + engine.name() + " rm --force --volumes " + name + "`"));
            }
        }
    }
}
