package io.github.openshell4j.cli.detect;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.Detection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Runs a detector on code whose lines end in what they should yield, as in {@code fetch(url) //=> net ...}. */
final class Marked {
    private Marked() {}

    static void check(String file, String code) {
        Detection detection = detect(file, code);
        Map<Integer, List<String>> found = detection.observations().stream()
                .collect(Collectors.groupingBy(
                        observation -> observation.location().line(),
                        Collectors.mapping(observation -> describe(observation.activity()), Collectors.toList())));
        List<String> lines = code.lines().toList();
        List<String> wrong = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String[] parts = lines.get(i).split("(//|#)=> ", 2);
            String actual = String.join("; ", found.getOrDefault(i + 1, List.of()));
            if (!actual.equals(parts.length == 2 ? parts[1] : "")) {
                wrong.add(lines.get(i).strip() + " GAVE `" + actual + "`\n");
            }
        }
        assertThat(wrong).isEmpty();
        assertThat(detection.unchecked()).isEmpty();
    }

    static Detection detect(String file, String code) {
        return new Detectors().detect(file, code);
    }

    static String describe(Activity activity) {
        if (activity instanceof Activity.Network call) {
            Destination to = call.destination();
            String program = call.program().isEmpty() ? "net" : call.program();
            String method = call.method().isEmpty() ? "" : call.method() + " ";
            return program + " " + method + to + (to.path().prefix().isEmpty() ? "" : to.path());
        }
        if (activity instanceof Activity.UrlLiteral literal) {
            return "url " + literal.destination();
        }
        if (activity instanceof Activity.Credential credential) {
            return "credential " + String.join(",", credential.variables());
        }
        if (activity instanceof Activity.FileWrite write) {
            return (write.isDirectory() ? "dir " : "write ") + write.path();
        }
        return activity instanceof Activity.Variable variable
                ? "env " + variable.name()
                : "exec " + ((Activity.Subprocess) activity).program();
    }
}
