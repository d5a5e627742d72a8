package io.github.openshell4j.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.testing.Cases;
import java.util.List;
import java.util.regex.Pattern;

/** A page of the manual, whose fenced snippets the tests run. */
public record Page(String name, String text) {
    private static final Pattern FENCE = Pattern.compile("^```(\\w*)\\n(.*?)^```$", Pattern.MULTILINE | Pattern.DOTALL);

    /** A file of the checkout, such as {@code docs/maven.md}. */
    public static Page of(String file) {
        return new Page(file, TextFiles.read(Cases.checkout().resolve(file), file, TextFiles.MIB));
    }

    /** The snippets in {@code language}, in their order. */
    public List<String> snippets(String language) {
        return FENCE.matcher(text)
                .results()
                .filter(fence -> fence.group(1).equals(language))
                .map(fence -> fence.group(2))
                .toList();
    }

    /** The only snippet in {@code language} that holds {@code marker}. */
    public String snippet(String language, String marker) {
        List<String> found = snippets(language).stream()
                .filter(snippet -> snippet.contains(marker))
                .toList();
        assertThat(found)
                .as("%s snippets with `%s` in %s", language, marker, name)
                .hasSize(1);
        return found.get(0);
    }
}
