package io.github.openshell4j.core.source;

import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Sorts out, on all processors, the few files that may declare something from the many that cannot. */
final class Search implements Runnable {
    private static final int FILES_PER_THREAD = 200;
    private static final int MAX_THREADS = 8;

    private final List<SourceFile> files;
    private final boolean[] hits;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger searched = new AtomicInteger();
    private final SortedMap<Integer, InvalidInputException> failures =
            Collections.synchronizedSortedMap(new TreeMap<>());

    private Search(List<SourceFile> files) {
        this.files = files;
        hits = new boolean[files.size()];
    }

    /**
     * The files that may declare something, in the same order.
     *
     * @throws InvalidInputException with an error for each file that cannot be read
     */
    static List<SourceFile> candidates(List<SourceFile> files) {
        Search search = new Search(files);
        int threads =
                Math.min(files.size() / FILES_PER_THREAD, Runtime.getRuntime().availableProcessors());
        List<Thread> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(threads, MAX_THREADS); i++) {
            Thread helper = new Thread(search, "openshell4j-search");
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
        search.run();
        try {
            for (Thread helper : helpers) {
                helper.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while searching the sources", e);
        }
        return search.result();
    }

    @Override
    public void run() {
        byte[] buffer = new byte[64 * 1024];
        for (int i = next.getAndIncrement(); i < hits.length; i = next.getAndIncrement()) {
            try {
                hits[i] = files.get(i).mayDeclare(buffer);
            } catch (InvalidInputException e) {
                failures.put(i, e);
            }
            searched.incrementAndGet();
        }
    }

    private List<SourceFile> result() {
        if (searched.get() != hits.length) {
            throw new IllegalStateException("a thread died while searching the sources");
        }
        Diagnostics errors = new Diagnostics();
        for (InvalidInputException failure : failures.values()) {
            errors.addAll(failure.errors());
        }
        errors.throwIfErrors();
        List<SourceFile> candidates = new ArrayList<>();
        for (int i = 0; i < hits.length; i++) {
            if (hits[i]) {
                candidates.add(files.get(i));
            }
        }
        return candidates;
    }
}
