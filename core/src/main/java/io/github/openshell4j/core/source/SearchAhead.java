package io.github.openshell4j.core.source;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Asks files on spare processors whether they {@linkplain SourceFile#mayDeclare may declare} anything, which each
 * remembers. It only saves time: the reader asks every file again, and so searches those that were missed or failed.
 */
final class SearchAhead implements Runnable, AutoCloseable {
    private static final int FILES_PER_HELPER = 200;
    private static final int MAX_HELPERS = Math.min(Runtime.getRuntime().availableProcessors() - 1, 7);

    private final Deque<SourceFile> waiting = new ArrayDeque<>();
    private int helpers;

    synchronized void add(SourceFile file) {
        if (file.isSearched()) {
            return;
        }
        waiting.add(file);
        if (helpers < MAX_HELPERS && waiting.size() > (helpers + 1) * FILES_PER_HELPER) {
            Thread helper = new Thread(this, "openshell4j-search");
            helper.setDaemon(true);
            helper.start();
            helpers++;
        }
    }

    @Override
    public void run() {
        byte[] buffer = new byte[SourceFile.BUFFER_BYTES];
        for (SourceFile file = next(); file != null; file = next()) {
            try {
                file.mayDeclare(buffer);
            } catch (InvalidInputException leftToTheReader) {
                // It meets the same fault, and reports it in the order of the files.
            }
        }
    }

    /** From the end, because the reader starts at the front. A helper that gets none is done. */
    private synchronized @Nullable SourceFile next() {
        helpers -= waiting.isEmpty() ? 1 : 0;
        return waiting.pollLast();
    }

    /** Each helper ends after the file that it is reading. */
    @Override
    public synchronized void close() {
        waiting.clear();
    }
}
