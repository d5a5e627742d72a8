package io.github.openshell4j.core.profile;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.format.EndpointReader;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.core.yaml.Document;
import io.github.openshell4j.core.yaml.Field;
import io.github.openshell4j.core.yaml.YamlParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Reads a provider profile, in YAML or JSON. It reads past keys that say nothing about access, but is as strict about an
 * endpoint as a policy is: a field that it dropped there could hide a grant from a proof.
 */
public final class ProfileReader {
    private ProfileReader() {}

    /** Reads a file, or throws an {@link InvalidInputException} with all its errors. */
    public static Profile read(Path file, String shownAs) {
        return parse(TextFiles.read(file, shownAs, YamlParser.MAX_BYTES), file, shownAs);
    }

    /** As {@link #read}, for the text of that file. */
    public static Profile parse(String text, Path file, String shownAs) {
        Document document = Document.parse(text, shownAs);
        Profile profile = lenient(document, file, shownAs);
        List<Diagnostic> errors = errors(document, profile);
        if (!errors.isEmpty()) {
            throw new InvalidInputException(errors);
        }
        return profile;
    }

    /** What can be read; the document gathers the errors. */
    static Profile lenient(Document document, Path file, String shownAs) {
        Field root = document.root();
        root.keys(); // it must be a map
        String id = id(root.require("id"));
        List<Field> credentials = list(root, "credentials");
        List<String> variables = variables(credentials);
        List<Endpoint> endpoints = new ArrayList<>();
        for (Field endpoint : list(root, "endpoints")) {
            endpoints.add(EndpointReader.inProfile(endpoint));
        }
        List<String> binaries = new ArrayList<>();
        for (Field binary : list(root, "binaries")) {
            binaries.add(notBlank(binary.isMap() ? binary.require("path") : binary, "a binary's path"));
        }
        return new Profile(
                id, file, shownAs, variables, !credentials.isEmpty(), endpoints, binaries, document.origins());
    }

    static List<Diagnostic> errors(Document document, Profile profile) {
        List<Diagnostic> errors = new ArrayList<>(document.errors());
        for (int i = 0; i < profile.endpoints().size(); i++) {
            FieldPath field = FieldPath.ROOT.key("endpoints").index(i);
            errors.addAll(Validator.errors(profile.endpoints().get(i), field, profile.origins(), document.damaged()));
        }
        errors.sort(Comparator.comparing(Diagnostic::location));
        return errors;
    }

    private static String id(Field field) {
        String id = field.string();
        if (field.is(id) && !isId(id)) {
            field.reject(
                    ProfileTag.INVALID_PROFILE,
                    "`" + id + "` is not a profile id",
                    "use lower-case letters and digits, with single hyphens between them");
        }
        return id;
    }

    private static boolean isId(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '-' && (c < 'a' || c > 'z') && (c < '0' || c > '9')) {
                return false;
            }
        }
        return !("-" + text + "-").contains("--");
    }

    private static List<String> variables(List<Field> credentials) {
        Set<String> variables = new LinkedHashSet<>();
        for (Field credential : credentials) {
            credential.keys(); // it must be a map
            notBlank(credential.require("name"), "a credential's name");
            for (Field variable : list(credential, "env_vars")) {
                variables.add(notBlank(variable, "a variable's name"));
            }
        }
        return List.copyOf(variables);
    }

    /** Unlike a policy, a profile may leave a list's key without a value. */
    private static List<Field> list(Field parent, String key) {
        Field list = parent.get(key);
        return list.isNull() ? List.of() : list.items();
    }

    private static String notBlank(Field field, String what) {
        String text = field.string();
        if (text.isBlank() && field.is(text)) {
            field.reject(ProfileTag.INVALID_PROFILE, what + " is blank", "");
        }
        return text;
    }
}
