package io.github.openshell4j.cli.importer;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import io.github.openshell4j.core.declaration.AnnotationForm;
import io.github.openshell4j.core.declaration.AnnotationUse;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.generation.RuleKeys;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the Java file that carries the imported annotations: an interface with a method for each rule. */
final class AccessSource {
    private static final String TYPE = "SandboxAccess";

    private AccessSource() {}

    static String path(String packageName) {
        return "src/main/java/" + packageName.replace('.', '/') + "/" + TYPE + ".java";
    }

    static String of(Division division, String packageName) {
        TypeSpec.Builder type = TypeSpec.interfaceBuilder(TYPE).addJavadoc("""
                What the sandbox allows, imported from a hand-written policy.

                <p>Nothing calls these methods. Move each annotation to the code that needs the access and
                give it its real reason; what is left here in the end is access that no code needs.
                """);
        if (!division.startup().isEmpty()) {
            type.addMethod(method("start", division.startup()));
        }
        NameAllocator names = new NameAllocator();
        division.egress()
                .forEach((rule, directives) ->
                        type.addMethod(method(names.newName("reach" + camelCase(rule)), directives)));
        return JavaFile.builder(packageName, type.build())
                .indent("    ")
                .build()
                .toString();
    }

    private static String camelCase(String rule) {
        return Stream.of(RuleKeys.slug(rule).split("_", -1))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }

    private static MethodSpec method(String name, List<Directive> directives) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
                .addAnnotations(directives.stream()
                        .map(AnnotationUse::of)
                        .map(AccessSource::annotation)
                        .toList())
                .build();
    }

    private static AnnotationSpec annotation(AnnotationUse use) {
        AnnotationSpec.Builder annotation = AnnotationSpec.builder(
                ClassName.get(AnnotationForm.PACKAGE, use.form().simpleName()));
        for (AnnotationUse.Element element : use.elements()) {
            for (String value : element.values()) {
                annotation.addMember(element.name(), value(element, value));
            }
        }
        return annotation.build();
    }

    private static CodeBlock value(AnnotationUse.Element element, String value) {
        return element.enumType().isEmpty()
                ? CodeBlock.of(element.text() ? "$S" : "$L", value)
                : CodeBlock.of("$T.$L", ClassName.get(AnnotationForm.PACKAGE, element.enumType()), value);
    }
}
