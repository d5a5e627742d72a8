package io.github.openshell4j.core.declaration;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.evaluation.CanonicalPath;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.testing.Declared;
import io.github.openshell4j.core.text.Printable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DirectivePropertyTest {
    private static Arbitrary<String> joined(String... pieces) {
        return Arbitraries.of(pieces).list().ofMaxSize(8).map(list -> String.join("", list));
    }

    @Provide
    Arbitrary<String> awkward() {
        return joined(
                "a", " ", "\"", "\\", "\\u000a", "\n", "\r", "=", " bin=/x", "*", "?", "[", "]", "{", "}", ",", "/",
                "%", "é", "😀", "\u202e", "\u00a0");
    }

    @Provide
    Arbitrary<String> attributes() {
        return joined(
                " protocol=mcp",
                " protocol=graphql",
                " protocol=websocket",
                " access=full",
                " allow=",
                " deny=",
                " path=",
                " bin=",
                " allowed_ips=",
                " mcp_versions=",
                "GET:/",
                "query",
                "tools/call:",
                ":",
                "/",
                "?",
                "=",
                "&",
                "%",
                "%2",
                "{",
                "}",
                "[",
                "]",
                "*",
                ",",
                "\"",
                "\\",
                "a",
                "\ud800");
    }

    @Property(seed = "1", tries = 1500)
    void anyTextGivesADeclarationOrAnError(@ForAll("attributes") String attributes) {
        Declared declared = Declared.of("egress a.com:443 reason=x" + attributes);
        boolean refused = declared.diagnostics().stream().anyMatch(Diagnostic::isError);
        assertThat(refused || declared.policy().rules().containsKey("a_com")).isTrue();
    }

    @Property(seed = "2", tries = 500)
    void renderedTextStaysText(@ForAll("awkward") String path, @ForAll("awkward") String reason) {
        String text = DirectiveText.of(Directive.of(Verb.FS, "read", "/" + path).with("reason", reason));

        assertThat(text.replace("\\\\", "")).doesNotContain("\n", "\r", "\\u");
        Directive parsed = DirectiveParser.parse(text, Location.of("A.java", 1), "java", new Diagnostics())
                .orElseThrow();
        assertThat(parsed.words()).containsExactly("read", Printable.escape("/" + path));
        assertThat(parsed.attributes()).isEqualTo(Map.of("reason", List.of(Printable.escape(reason))));
    }

    @Property(seed = "3", tries = 500)
    void aLiteralClauseMatchesItsPathAlone(@ForAll("awkward") String one, @ForAll("awkward") String other) {
        String clause = Clauses.literal("GET", "/" + Percent.encode(one, "*,="));
        Entry entry = HttpClause.parse(clause).orElseThrow();
        Optional<String> own = CanonicalPath.of("/" + Percent.encode(one, ""));
        Optional<String> foreign = CanonicalPath.of("/" + Percent.encode(other, ""));

        assertThat(entry.query()).isEmpty();
        own.ifPresent(path -> assertThat(Glob.path(entry.path()).matches(path)).isTrue());
        foreign.ifPresent(
                path -> assertThat(Glob.path(entry.path()).matches(path)).isEqualTo(one.equals(other)));
    }
}
