package io.github.openshell4j.cli.logs;

import io.github.openshell4j.cli.logs.advice.Suggestion;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.source.SourceFile;
import io.github.openshell4j.core.text.LowerCase;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds where the code names the hosts that nothing declares. */
final class Places {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_](?:[A-Za-z0-9._-]*[A-Za-z0-9_])?");
    private static final Pattern SECOND_CHOICE = Pattern.compile("(?i)(?<![a-z])tests?(?![a-z])|fixture|(^|/)scripts/");

    private Places() {}

    /** The suggestions, each missing egress with the first line that has its host as a whole word. */
    static List<Suggestion> find(List<Suggestion> suggestions, Project project, String observedFile) {
        Set<String> wanted = suggestions.stream()
                .filter(Places::needsPlace)
                .map(suggestion -> suggestion.target().host())
                .collect(Collectors.toCollection(HashSet::new));
        Map<String, Location> places = new HashMap<>();
        String observed = project.shownAs(project.root().resolve(observedFile));
        Set<Location> declarations = project.scan().directives().stream()
                .map(directive -> directive.location().wholeLine())
                .collect(Collectors.toSet());
        List<SourceFile> files = project.files().stream()
                .filter(file -> !file.shownAs().equals(observed)
                        && !project.config().diffLogsExclude().matches(file.shownAs())
                        && file.path().toFile().length() <= SourceFile.MAX_BYTES)
                .sorted(Comparator.comparing(
                        file -> SECOND_CHOICE.matcher(file.shownAs()).find()))
                .toList();
        for (int i = 0; i < files.size() && !wanted.isEmpty(); i++) {
            List<String> lines = files.get(i).text().lines().toList();
            for (int line = 1; line <= lines.size(); line++) {
                Location place = Location.of(files.get(i).shownAs(), line);
                for (Matcher name = NAME.matcher(lines.get(line - 1)); name.find(); ) {
                    String host = LowerCase.of(name.group());
                    if (wanted.contains(host) && !declarations.contains(place)) {
                        wanted.remove(host);
                        places.put(host, place);
                    }
                }
            }
        }
        return suggestions.stream()
                .map(found ->
                        needsPlace(found) ? found.at(places.get(found.target().host())) : found)
                .toList();
    }

    private static boolean needsPlace(Suggestion suggestion) {
        return suggestion.kind() == Suggestion.Kind.MISSING_EGRESS;
    }
}
