package io.github.openshell4j.core.declaration;

import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** One of our annotation types, and how its elements spell a directive. */
public enum AnnotationForm {
    EGRESS("Egress", Verb.EGRESS, "host", "port"),
    FS_READ("FsRead", Verb.FS, "path", ""),
    FS_WRITE("FsWrite", Verb.FS, "path", ""),
    BIN("Bin", Verb.BIN, "value", ""),
    RUN_AS("RunAs", Verb.PROCESS, "", ""),
    PROVIDER("Provider", Verb.PROVIDER, "value", ""),
    IGNORE("Ignore", Verb.IGNORE, "", "");

    /** The package of the annotations and their enums. */
    public static final String PACKAGE = "io.github.openshell4j.annotations";

    static final String DEFAULT_PORT = "443";

    /** The enum constant that stands for an element that is not written. */
    private static final String UNSET = "UNSET";

    private static final Map<String, String> ENUM_TYPES = Map.of(
            "protocol",
            "Protocol",
            "access",
            "Access",
            "enforce",
            "Enforcement",
            "tls",
            "Tls",
            "mcpVersions",
            "McpVersion",
            "scope",
            "Scope",
            "kind",
            "Ignore.Kind");

    private final String simpleName;
    private final Verb verb;
    private final String subject;
    private final String port;

    AnnotationForm(String simpleName, Verb verb, String subject, String port) {
        this.simpleName = simpleName;
        this.verb = verb;
        this.subject = subject;
        this.port = port;
    }

    /** The annotation with this simple name. Each has a nested container, {@code List}. */
    public static Optional<AnnotationForm> named(String simpleName) {
        for (AnnotationForm form : values()) {
            if (form.simpleName.equals(simpleName)) {
                return Optional.of(form);
            }
        }
        return Optional.empty();
    }

    static AnnotationForm of(Directive directive) {
        return switch (directive.verb()) {
            case EGRESS -> EGRESS;
            case FS -> directive.words().get(0).equals("write") ? FS_WRITE : FS_READ;
            case BIN -> BIN;
            case PROCESS -> RUN_AS;
            case PROVIDER -> PROVIDER;
            case IGNORE -> IGNORE;
        };
    }

    public String simpleName() {
        return simpleName;
    }

    /** The names of the annotation's elements. */
    public List<String> elements() {
        List<String> elements = new ArrayList<>(List.of(subject, port));
        elements.removeAll(List.of(""));
        for (String attribute : verb.attributes()) {
            elements.add(element(attribute));
        }
        return elements;
    }

    /** Whether the element's values are enum constants. */
    public boolean isEnum(String element) {
        return ENUM_TYPES.containsKey(element);
    }

    /**
     * The directives that a use of this annotation stands for: one for each of its binaries, and none if it has an error.
     *
     * @param written the values of each written element: strings as they are, numbers in decimal, {@code true} or
     *     {@code false}, and enum constants by their simple names
     */
    public List<Directive> toDirectives(Map<String, List<String>> written, Location location, Diagnostics diagnostics) {
        Map<String, List<String>> attributes = new LinkedHashMap<>();
        Check check = new Check(Directive.of(verb).at(location), diagnostics);
        checkElements(written, check);
        if (check.failed()) {
            return List.of();
        }
        for (String attribute : verb.attributes()) {
            String element = element(attribute);
            List<String> values = new ArrayList<>();
            for (String value : written.getOrDefault(element, List.of())) {
                values.add(isEnum(element) ? keyword(value) : value);
            }
            boolean unset = isEnum(element)
                    ? List.of(UNSET).equals(written.get(element))
                    : attribute.equals("allow_encoded_slash") && values.equals(List.of("false"));
            if (!values.isEmpty() && !unset) {
                boolean several = Directive.repeats(attribute) || attribute.equals("bin");
                attributes.put(attribute, several ? values : List.of(String.join(",", values)));
            }
        }
        return new Directive(verb, words(written), attributes, location, Directive.JAVA, "").perBinary();
    }

    private void checkElements(Map<String, List<String>> written, Check check) {
        List<String> elements = elements();
        for (Map.Entry<String, List<String>> element : written.entrySet()) {
            String name = element.getKey();
            if (!elements.contains(name)) {
                check.error(
                        DeclarationTag.UNKNOWN_ATTRIBUTE,
                        "`@" + simpleName + "` has no element `" + name + "`",
                        Spelling.suggest(name, elements));
            } else if (element.getValue().isEmpty() && !name.equals("deny")) {
                // An empty list reads as "nothing", while leaving the element out means "no limit".
                check.error(
                        DeclarationTag.MISSING_VALUE, "`" + name + "` is empty", "give it a value, or leave it out");
            }
        }
        if (!subject.isEmpty() && !written.containsKey(subject)) {
            check.error(DeclarationTag.MISSING_VALUE, "`@" + simpleName + "` has no `" + subject + "`", "add it");
        }
    }

    private List<String> words(Map<String, List<String>> written) {
        String word = String.join(",", written.getOrDefault(subject, List.of()));
        return switch (this) {
            case EGRESS -> List.of(word + ":" + String.join(",", written.getOrDefault(port, List.of(DEFAULT_PORT))));
            case FS_READ -> List.of("read", word);
            case FS_WRITE -> List.of("write", word);
            case BIN, PROVIDER -> List.of(word);
            case RUN_AS, IGNORE -> List.of();
        };
    }

    /** The element that holds the directive's last word, or empty if it has none. */
    String subject() {
        return subject;
    }

    /** The name of the element's enum within {@link #PACKAGE}, or empty. */
    static String enumType(String element) {
        return ENUM_TYPES.getOrDefault(element, "");
    }

    /** {@code allowed_ips} is {@code allowedIps}. */
    static String element(String attribute) {
        StringBuilder element = new StringBuilder();
        for (String word : attribute.split("_", -1)) {
            element.append(element.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1));
        }
        return element.toString();
    }

    /** {@code READ_ONLY} is {@code read-only}, and {@code V2025_06_18} is {@code 2025-06-18}. */
    private static String keyword(String constant) {
        return constant.substring(constant.startsWith("V2") ? 1 : 0)
                .toLowerCase(Locale.ROOT)
                .replace('_', '-');
    }

    static String constant(String keyword) {
        return (keyword.startsWith("2") ? "V" : "")
                + keyword.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
