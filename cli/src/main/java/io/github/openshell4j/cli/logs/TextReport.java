package io.github.openshell4j.cli.logs;

import io.github.openshell4j.cli.logs.advice.Grant;
import io.github.openshell4j.cli.logs.advice.Report;
import io.github.openshell4j.cli.logs.advice.Suggestion;
import io.github.openshell4j.cli.logs.advice.Target;
import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.cli.terminal.Output;
import io.github.openshell4j.cli.terminal.Renderer;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.DirectiveText;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.diagnostic.Tag;
import io.github.openshell4j.core.source.Language;
import io.github.openshell4j.core.text.Plural;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The report for people: with source lines, or compact. */
final class TextReport {
    private static final String INDENT = " ".repeat(17);
    private static final String UNDECLARED = "was allowed, but nothing here declares it";
    private static final Location NOWHERE = Location.of("");

    private final Output out;

    TextReport(Output out) {
        this.out = out;
    }

    void compact(Report report) {
        Report.Counts counts = report.counts();
        out.line("diff-logs: " + counts.events() + " event(s) (" + counts.denied() + " denied, " + counts.allowed()
                + " allowed); " + report.suggestions().size() + " suggestion(s), "
                + report.stale().size()
                + " stale directive(s)");
        notes(report).forEach(note -> out.line("note: " + note));
        for (Suggestion suggestion : report.suggestions()) {
            Target target = suggestion.target();
            entry(suggestion.kind().name(), (times(target, suggestion.count()) + " " + target.binary()).strip());
            out.line(INDENT, suggestion.note());
            if (suggestion.directive() != null) {
                out.line(INDENT, "suggest: ", DirectiveText.of(suggestion.directive()));
            }
            if (suggestion.place() != null) {
                out.line(INDENT, "place:   ", suggestion.place().fileAndLine());
            }
        }
        for (Grant grant : report.stale()) {
            entry("STALE", grant.location().fileAndLine() + " " + grant.target() + " (" + unused(grant) + ")");
        }
        for (Report.Declined found : report.declined()) {
            entry(
                    "DECLINED",
                    times(found.target(), found.count()) + " by "
                            + found.by().location().fileAndLine() + " ("
                            + found.by().reason() + ")");
        }
        report.nonActionable()
                .forEach(found -> entry("NON-ACTIONABLE", times(found.target(), found.count()) + " " + found.why()));
        report.undeclared()
                .forEach(found -> entry("UNDECLARED", times(found.target(), found.count()) + " " + UNDECLARED));
    }

    private void entry(String label, String text) {
        out.line(String.format("%-16s ", label), text);
    }

    void human(Report report, Renderer renderer, Config config) {
        for (Suggestion suggestion : report.suggestions()) {
            Target target = suggestion.target();
            Location place = Objects.requireNonNullElse(suggestion.place(), NOWHERE);
            String from = target.binary().isEmpty() ? "" : " from " + target.binary();
            Tag kind = suggestion.kind()::name;
            renderer.headline(Severity.WARNING, kind.label(), events(target, suggestion.count()) + from);
            if (suggestion.place() != null) {
                renderer.source(place.wholeLine());
            }
            renderer.note(place, "note", suggestion.note());
            if (suggestion.directive() != null) {
                String leader =
                        Language.of(place.file(), config).map(Language::leader).orElse("#");
                renderer.note(place, "add", Style.CODE.of(leader + " " + DirectiveText.of(suggestion.directive())));
            }
            out.line();
        }
        for (Grant grant : report.stale()) {
            renderer.headline(Severity.INFO, "Stale", grant.target() + ": " + unused(grant));
            renderer.source(grant.location().wholeLine());
            out.line();
        }
        for (Report.Declined found : report.declined()) {
            aside(
                    renderer,
                    "Declined",
                    events(found.target(), found.count()),
                    found.by().reason() + " (" + found.by().location().fileAndLine() + ")");
        }
        report.nonActionable()
                .forEach(found -> aside(renderer, "NonActionable", events(found.target(), found.count()), found.why()));
        report.undeclared()
                .forEach(found ->
                        aside(renderer, "Undeclared", events(found.target(), found.count()), "it " + UNDECLARED));
        Report.Counts counts = report.counts();
        out.line(
                report.suggestions().isEmpty() ? Icon.NOTE : Icon.FAILURE,
                Style.BOLD.of(Plural.of(report.suggestions().size(), "suggestion") + ", "
                        + Plural.of(report.stale().size(), "stale directive")),
                " from " + Plural.of(counts.events(), "event") + " (" + counts.denied() + " denied, " + counts.allowed()
                        + " allowed" + (counts.failed() == 0 ? "" : ", " + counts.failed() + " failed")
                        + (counts.audited() == 0 ? "" : ", " + counts.audited() + " audited") + ")");
        notes(report).forEach(note -> out.line(Style.NOTE.of("note: "), note));
    }

    private void aside(Renderer renderer, String tag, String headline, String note) {
        renderer.headline(Severity.INFO, tag, headline);
        renderer.note(NOWHERE, "note", note);
        out.line();
    }

    /** What the counts do not say by themselves. */
    private static List<String> notes(Report report) {
        Report.Counts counts = report.counts();
        List<String> notes = new ArrayList<>();
        if (counts.events() == 0) {
            notes.add("the logs hold no network event, so they say nothing about the declarations");
        } else {
            notes.add((counts.denied() + counts.audited() == 0 ? "no denial was seen, but " : "")
                    + "logs show only the network use of the code that ran, and OpenShell does not log every refusal");
        }
        if (counts.unreadable() > 0) {
            notes.add(Plural.of(counts.unreadable(), "line") + " could not be read");
        }
        if (counts.omitted() > 0) {
            notes.add("there are too many different denials to explain them all (" + counts.omitted()
                    + " left out): deal with these, then run again with a new log");
        }
        return notes;
    }

    void preview(List<Insertion> insertions) {
        for (Insertion insertion : insertions) {
            out.line(insertion.location().fileAndLine(), ": ", Style.CODE.of("+ " + insertion.comment()));
        }
    }

    void written(List<Insertion> insertions) {
        if (insertions.isEmpty()) {
            out.line("nothing to write");
        } else {
            out.line("wrote " + Plural.of(insertions.size(), "directive") + ": confirm each, then generate the policy");
        }
    }

    private static String unused(Grant grant) {
        return "not used by " + grant.binary() + " in these logs";
    }

    private static String times(Target target, long count) {
        return target.hostAndPort() + " x" + count;
    }

    private static String events(Target target, long count) {
        return target.hostAndPort() + ", " + Plural.of(count, "event");
    }
}
