package io.github.openshell4j.processor;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Finds the {@code @VerifyPolicy} classes that Maven would pass over without a word. It picks test classes by name
 * before JUnit starts, so only the compiler ever sees them.
 */
final class UnselectedTests {
    static final String VERIFY_POLICY = "io.github.openshell4j.junit.VerifyPolicy";
    private static final String NESTED = "org.junit.jupiter.api.Nested";

    /** The default includes of Surefire and Failsafe. */
    private static final Pattern SELECTED = Pattern.compile("(Test|IT).*|.*(Test|Tests|TestCase|IT|ITCase)");

    private UnselectedTests() {}

    static List<Diagnostic> among(Collection<TypeElement> topLevel) {
        List<Diagnostic> errors = new ArrayList<>();
        for (TypeElement type : topLevel) {
            check(type, SELECTED.matcher(type.getSimpleName()).matches(), errors);
        }
        return errors;
    }

    private static void check(TypeElement type, boolean isSelected, List<Diagnostic> errors) {
        if (type.getModifiers().contains(Modifier.ABSTRACT) || isSuppressed(type)) {
            return; // it runs through its subclasses, or as the build's own includes say
        }
        if (!isSelected && verifies(type)) {
            errors.add(Diagnostic.error(
                            ProcessorTag.UNSELECTED_TEST,
                            Reporter.NOWHERE,
                            "Maven would never run `@VerifyPolicy` in `" + type.getQualifiedName() + "`")
                    .withHelp("give a top-level class a name that ends in `Test`, and make one inside it `@Nested` and"
                            + " not static; if your own `<includes>` select it, add `@SuppressWarnings(\""
                            + ProcessorTag.UNSELECTED_TEST.label() + "\")`"));
        }
        for (TypeElement member : ElementFilter.typesIn(type.getEnclosedElements())) {
            boolean isNested = !member.getModifiers().contains(Modifier.STATIC) && has(member, NESTED, new HashSet<>());
            check(member, isSelected && isNested, errors);
        }
    }

    private static boolean isSuppressed(TypeElement type) {
        SuppressWarnings suppressed = type.getAnnotation(SuppressWarnings.class);
        return suppressed != null && List.of(suppressed.value()).contains(ProcessorTag.UNSELECTED_TEST.label());
    }

    /** Whether the annotation is on the type, one of its methods or, likewise, a supertype. */
    private static boolean verifies(TypeElement type) {
        Set<Element> seen = new HashSet<>();
        for (Element method : ElementFilter.methodsIn(type.getEnclosedElements())) {
            if (has(method, VERIFY_POLICY, seen)) {
                return true;
            }
        }
        List<TypeMirror> supertypes = new ArrayList<>(type.getInterfaces());
        supertypes.add(type.getSuperclass());
        for (TypeMirror supertype : supertypes) {
            if (supertype.getKind() == TypeKind.DECLARED
                    && verifies((TypeElement) ((DeclaredType) supertype).asElement())) {
                return true;
            }
        }
        return has(type, VERIFY_POLICY, seen);
    }

    /** Whether an element has the annotation, directly or through others. */
    private static boolean has(Element element, String annotation, Set<Element> seen) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            TypeElement type = (TypeElement) mirror.getAnnotationType().asElement();
            if (type.getQualifiedName().contentEquals(annotation) || (seen.add(type) && has(type, annotation, seen))) {
                return true;
            }
        }
        return false;
    }
}
