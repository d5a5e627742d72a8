package io.github.openshell4j.core.declaration;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A directive, spelt as an annotation. */
public record AnnotationUse(AnnotationForm form, List<Element> elements) {
    public AnnotationUse {
        elements = List.copyOf(elements);
    }

    /** Spells a directive that {@linkplain Declarations#check passes its checks}, with its reason last. */
    public static AnnotationUse of(Directive directive) {
        AnnotationForm form = AnnotationForm.of(directive);
        List<Element> elements = new ArrayList<>();
        if (!form.subject().isEmpty()) {
            String word = directive.words().get(directive.words().size() - 1);
            int colon = form == AnnotationForm.EGRESS ? word.lastIndexOf(':') : word.length();
            elements.add(new Element(form.subject(), "", true, List.of(word.substring(0, colon))));
            if (colon < word.length() && !word.substring(colon + 1).equals(AnnotationForm.DEFAULT_PORT)) {
                List<String> ports = Stream.of(word.substring(colon + 1).split(",", -1))
                        .map(port -> Integer.valueOf(port).toString())
                        .toList();
                elements.add(new Element("port", "", false, ports));
            }
        }
        directive.verb().attributes().stream()
                .filter(directive::has)
                .sorted(Comparator.comparing(attribute -> attribute.equals("reason")))
                .forEach(attribute -> elements.add(element(attribute, directive)));
        return new AnnotationUse(form, elements);
    }

    private static Element element(String attribute, Directive directive) {
        String name = AnnotationForm.element(attribute);
        String enumType = AnnotationForm.enumType(name);
        List<String> values = attribute.equals("allowed_ips") || attribute.equals("mcp_versions")
                ? Stream.of(directive.value(attribute).split(",", -1))
                        .map(String::strip)
                        .toList()
                : directive.values(attribute);
        return enumType.isEmpty()
                ? new Element(name, "", !attribute.equals("allow_encoded_slash"), values)
                : new Element(
                        name,
                        enumType,
                        false,
                        values.stream().map(AnnotationForm::constant).toList());
    }

    /** One line of Java, for a file that imports {@link AnnotationForm#PACKAGE}. Text stays inside its literal. */
    public String toSource() {
        boolean onlyValue = elements.size() == 1 && elements.get(0).name().equals("value");
        return elements.stream()
                .map(element -> (onlyValue ? "" : element.name() + " = ") + element.toSource())
                .collect(Collectors.joining(", ", "@" + form.simpleName() + "(", ")"));
    }

    /**
     * One element and its values.
     *
     * @param enumType the name within {@link AnnotationForm#PACKAGE} of the enum whose constants the values are, or empty
     * @param text whether the values are strings
     */
    public record Element(String name, String enumType, boolean text, List<String> values) {
        public Element {
            values = List.copyOf(values);
        }

        private String toSource() {
            String joined = values.stream()
                    .map(value ->
                            text ? DirectiveText.quote(value) : enumType.isEmpty() ? value : enumType + "." + value)
                    .collect(Collectors.joining(", "));
            return values.size() == 1 ? joined : "{" + joined + "}";
        }
    }
}
