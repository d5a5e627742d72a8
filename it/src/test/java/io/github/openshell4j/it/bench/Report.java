package io.github.openshell4j.it.bench;

import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.it.harness.ConsumerProject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A Markdown table of figures and one of targets. A missed target is reported; it fails nothing. */
final class Report {
    private final String title;
    private final List<String> figures = new ArrayList<>();
    private final List<String> targets = new ArrayList<>();

    Report(String title, String... columns) {
        this.title = title;
        figures.add(line(columns));
        figures.add("|" + "---|".repeat(columns.length));
    }

    void row(String... cells) {
        figures.add(line(cells));
    }

    void target(String target, String measured, boolean holds) {
        targets.add(line(target, measured, holds ? "holds" : "**missed**"));
    }

    /** Also saves the tables in {@code it/target/benchmark}. */
    void print() {
        String text = "## " + title + "\n\n"
                + String.join("", figures.stream().map(row -> row + "\n").toList());
        if (!targets.isEmpty()) {
            text += "\n| Target | Measured | Result |\n|---|---|---|\n" + String.join("\n", targets) + "\n";
        }
        System.out.println("\n" + text);
        new ConsumerProject(Cases.checkout().resolve("it/target/benchmark"))
                .write(title.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-") + ".md", text);
    }

    static String seconds(double seconds) {
        return String.format(Locale.ROOT, seconds < 0.1 ? "%.3f s" : "%.2f s", seconds);
    }

    static String cost(Timing.Runs runs) {
        return seconds(runs.seconds()) + ", " + number(runs.megabytes()) + " MB";
    }

    static String number(double number) {
        return String.format(Locale.ROOT, "%,.0f", number);
    }

    static String decimal(double number) {
        return String.format(Locale.ROOT, "%,.1f", number);
    }

    private static String line(String... cells) {
        return "| " + String.join(" | ", cells) + " |";
    }
}
