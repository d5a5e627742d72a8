package io.github.openshell4j.cli.importer;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.declaration.AnnotationForm;
import io.github.openshell4j.core.declaration.AnnotationUse;
import io.github.openshell4j.core.declaration.DeclarationTag;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.testing.Declared;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Core knows the annotations by name only. This keeps what it knows in step with the real types. */
class AnnotationsTest {
    private static Class<?> type(AnnotationForm form) throws ClassNotFoundException {
        return Class.forName(AnnotationForm.PACKAGE + "." + form.simpleName());
    }

    @ParameterizedTest
    @EnumSource
    void hasAnElementForEachAttribute(AnnotationForm form) throws Exception {
        assertThat(type(form).getDeclaredMethods())
                .extracting(Method::getName)
                .containsExactlyInAnyOrderElementsOf(form.elements());
    }

    @ParameterizedTest
    @EnumSource
    void repeatsAndIsKeptAtRunTime(AnnotationForm form) throws Exception {
        Class<?> container = type(form).getAnnotation(Repeatable.class).value();

        assertThat(container.getName()).isEqualTo(type(form).getName() + "$List");
        assertThat(container.getAnnotation(Target.class)).isEqualTo(type(form).getAnnotation(Target.class));
        assertThat(type(form).getAnnotation(Retention.class).value()).isEqualTo(RetentionPolicy.RUNTIME);
    }

    @ParameterizedTest
    @EnumSource
    void everyEnumConstantIsAKnownValue(AnnotationForm form) throws Exception {
        for (Method element : type(form).getDeclaredMethods()) {
            Class<?> type = element.getReturnType().isArray()
                    ? element.getReturnType().getComponentType()
                    : element.getReturnType();
            assertThat(form.isEnum(element.getName())).isEqualTo(type.isEnum());
            for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
                Map<String, List<String>> written =
                        new HashMap<>(Map.of(form.elements().get(0), List.of("x")));
                written.put(element.getName(), List.of(constant.toString()));
                Diagnostics diagnostics = new Diagnostics();

                List<Directive> directives = form.toDirectives(written, Location.of("A.java", 1), diagnostics);
                Declarations.check(directives, diagnostics);

                assertThat(directives).hasSize(1);
                assertThat(diagnostics.list())
                        .as("%s", constant)
                        .noneMatch(fault -> fault.tag() == DeclarationTag.UNKNOWN_VALUE);
            }
        }
    }

    @Test
    void anEmptyAllowListIsNotReadAsNoLimit() {
        Diagnostics diagnostics = new Diagnostics();
        Map<String, List<String>> written =
                Map.of("host", List.of("a.com"), "reason", List.of("x"), "allow", List.of());

        assertThat(AnnotationForm.EGRESS.toDirectives(written, Location.of("A.java", 1), diagnostics))
                .isEmpty();
        assertThat(diagnostics.list()).singleElement().asString().contains("`allow` is empty");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            provider KEY                      | @Provider("KEY")
            ignore kind=net reason="a \\"b\\"" | @Ignore(kind = Ignore.Kind.NET, reason = "a \\"b\\"")
            egress a.com:080,443 protocol=mcp access=full mcp_versions=2025-06-18 | @Egress(host = "a.com", port = {80, 443}, protocol = Protocol.MCP, access = Access.FULL, mcpVersions = McpVersion.V2025_06_18, reason = "test")
            """)
    void spellsADirectiveAsAnAnnotation(String directive, String source) {
        assertThat(AnnotationUse.of(Declared.of(directive).declarations().get(0).directive())
                        .toSource())
                .isEqualTo(source);
    }
}
