package io.github.openshell4j.processor;

import io.github.openshell4j.core.annotation.ClassPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** The classes that the compiler can see, those that other processors have generated included. */
final class CompilerClassPath implements ClassPath {
    private final Elements elements;

    CompilerClassPath(Elements elements) {
        this.elements = elements;
    }

    @Override
    public Optional<CompiledClass> find(String binaryName) {
        TypeElement type = elements.getTypeElement(binaryName.replace('$', '.'));
        if (type == null && binaryName.contains("$")) {
            type = elements.getTypeElement(binaryName);
        }
        if (type == null || !elements.getBinaryName(type).contentEquals(binaryName)) {
            return Optional.empty();
        }
        List<TypeMirror> mirrors = new ArrayList<>(type.getInterfaces());
        mirrors.add(type.getSuperclass());
        List<String> supertypes = new ArrayList<>();
        for (TypeMirror mirror : mirrors) {
            if (mirror instanceof DeclaredType declared && declared.asElement() instanceof TypeElement supertype) {
                supertypes.add(elements.getBinaryName(supertype).toString());
            }
        }
        Map<String, CompiledField> fields = new HashMap<>();
        for (Element member : type.getEnclosedElements()) {
            if (member.getKind().isField() && member instanceof VariableElement field) {
                boolean isStatic = field.getModifiers().contains(Modifier.STATIC);
                fields.put(
                        field.getSimpleName().toString(),
                        new CompiledField(visibility(field), isStatic, field.getConstantValue()));
            }
        }
        return Optional.of(new CompiledClass(visibility(type), supertypes, fields));
    }

    private static Visibility visibility(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        if (modifiers.contains(Modifier.PUBLIC)) {
            return Visibility.PUBLIC;
        }
        if (modifiers.contains(Modifier.PROTECTED)) {
            return Visibility.PROTECTED;
        }
        return modifiers.contains(Modifier.PRIVATE) ? Visibility.PRIVATE : Visibility.PACKAGE;
    }
}
