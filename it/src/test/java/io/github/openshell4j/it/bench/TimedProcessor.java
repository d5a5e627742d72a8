package io.github.openshell4j.it.bench;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.element.TypeElement;

/**
 * Runs our processor and prints the time inside it: loading, its rounds, and the listeners that it adds. javac calls
 * listeners in the order of their addition, so one of these before them and one after them enclose them all.
 */
@SupportedAnnotationTypes("*")
public final class TimedProcessor extends EmptyProcessor {
    static final String INSIDE = "seconds inside the processor: ";
    static final String BESIDE = "seconds on its second thread: ";

    private final TaskListener before = new TaskListener() {
        @Override
        public void started(TaskEvent event) {
            start();
        }

        @Override
        public void finished(TaskEvent event) {
            start();
        }
    };

    private final TaskListener after = new TaskListener() {
        @Override
        public void started(TaskEvent event) {
            stop();
        }

        @Override
        public void finished(TaskEvent event) {
            stop();
            if (event.getKind() == TaskEvent.Kind.COMPILATION) {
                System.out.println(INSIDE + nanos / 1e9);
                System.out.println(BESIDE + nanosBeside.get() / 1e9);
            }
        }
    };

    private final AtomicLong nanosBeside = new AtomicLong();
    private Processor timed;
    private JavacTask task;
    private long started;
    private long nanos;

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        task = JavacTask.instance(environment);
        task.addTaskListener(before);
        start();
        try {
            timed = Class.forName("io.github.openshell4j.processor.PolicyProcessor")
                    .asSubclass(Processor.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        timed.init(environment);
        stop();
        task.addTaskListener(after);
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        task.removeTaskListener(after);
        start();
        timed.process(annotations, round);
        stop();
        task.addTaskListener(after);
        Thread[] threads = new Thread[Thread.activeCount()];
        Thread.enumerate(threads);
        for (Thread thread : threads) {
            if (thread != null && thread.getName().equals("openshell4j")) {
                timeToItsEnd(thread);
            }
        }
        return false;
    }

    private void timeToItsEnd(Thread thread) {
        long from = System.nanoTime();
        new Thread(() -> {
                    try {
                        thread.join();
                        nanosBeside.addAndGet(System.nanoTime() - from);
                    } catch (InterruptedException e) {
                        throw new IllegalStateException(e);
                    }
                })
                .start();
    }

    private void start() {
        started = System.nanoTime();
    }

    private void stop() {
        nanos += System.nanoTime() - started;
    }
}
