package io.github.openshell4j.cli.terminal;

import io.github.openshell4j.core.text.Printable;
import java.time.Duration;

/** Both outputs of one run, and the progress line below them. It keeps all three in the order they were written. */
public final class Screen implements AutoCloseable {
    private static final String ERASE_LINE = "\r\033[K";
    private static final long TICK_MILLIS = 200;

    private final Output out;
    private final Output err;
    private final boolean canRedraw;
    private Output lastWritten;
    private String activity = "";
    private boolean progressShown;
    private boolean closed;

    public Screen(Terminal terminal, ColorMode color, boolean icons) {
        out = output(terminal, terminal.out(), color, icons);
        err = output(terminal, terminal.err(), color, icons);
        canRedraw = terminal.err().interactive() && !terminal.isDumb();
        lastWritten = out;
    }

    private Output output(Terminal terminal, Terminal.Channel channel, ColorMode color, boolean icons) {
        boolean colored = color == ColorMode.AUTO ? terminal.wantsColor(channel) : color == ColorMode.ALWAYS;
        return new Output(this, channel.stream(), colored, icons && terminal.showsUnicode());
    }

    public Output out() {
        return out;
    }

    public Output err() {
        return err;
    }

    /** Sets the words of the progress line. */
    public synchronized void activity(String activity) {
        this.activity = activity;
    }

    /** If the run lasts longer than {@code delay}, a terminal shows the activity and a clock from then on. */
    public void showProgressAfter(Duration delay) {
        if (canRedraw) {
            Thread ticker = new Thread(() -> tick(delay), "progress");
            ticker.setDaemon(true);
            ticker.start();
        }
    }

    private void tick(Duration delay) {
        long start = System.nanoTime();
        try {
            Thread.sleep(delay.toMillis());
            while (drawProgress(Duration.ofNanos(System.nanoTime() - start))) {
                Thread.sleep(TICK_MILLIS);
            }
        } catch (InterruptedException | Output.WriteFailedException e) {
            // The command meets a broken stream itself when it next writes or ends.
        }
    }

    private synchronized boolean drawProgress(Duration elapsed) {
        if (!closed) {
            lastWritten.flush();
            err.append(ERASE_LINE + Printable.escape(activity) + " ... " + elapsed.toSeconds() + " s");
            err.flush();
            progressShown = true;
        }
        return !closed;
    }

    synchronized void write(Output output, String text) {
        eraseProgress();
        Output previous = lastWritten;
        lastWritten = output;
        if (previous != output) {
            previous.flush();
        }
        output.append(text);
        if (output == err) {
            err.flush();
        }
    }

    private void eraseProgress() {
        if (progressShown) {
            progressShown = false;
            err.append(ERASE_LINE);
            err.flush();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        eraseProgress();
        lastWritten.flush();
    }
}
