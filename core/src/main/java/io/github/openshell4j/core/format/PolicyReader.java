package io.github.openshell4j.core.format;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.io.IoTag;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.Role;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.core.yaml.Document;
import io.github.openshell4j.core.yaml.YamlParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Reads policy files, in YAML or JSON. Every method throws an {@link InvalidInputException} that holds all the errors
 * of the file; {@code shownAs} is the file's name in them and in the policy's origins.
 */
public final class PolicyReader {
    private PolicyReader() {}

    /** A policy that OpenShell would load. */
    public static SourcedPolicy read(Path file, String shownAs) {
        return parse(text(file, shownAs), shownAs);
    }

    /** A policy that OpenShell would load. */
    public static SourcedPolicy parse(String text, String shownAs) {
        return parse(text, shownAs, Role.AUTHORED);
    }

    /** A policy that is valid in its role. */
    public static SourcedPolicy read(Path file, String shownAs, Role role) {
        return parse(text(file, shownAs), shownAs, role);
    }

    /** A policy that is valid in its role. */
    public static SourcedPolicy parse(String text, String shownAs, Role role) {
        Document document = Document.parse(text, shownAs);
        return valid(document, SectionReader.policy(document.root(), null), role);
    }

    /** A policy to compare with another: it may hold providers' rules, and may run as root. */
    public static SourcedPolicy readCandidate(Path file, String shownAs) {
        return read(file, shownAs, Role.COMPARED);
    }

    /** A policy to compare with another: it may hold providers' rules, and may run as root. */
    public static SourcedPolicy parseCandidate(String text, String shownAs) {
        return parse(text, shownAs, Role.COMPARED);
    }

    /** A maximum: as a candidate, and it may carry {@code metadata} and {@code review} blocks. */
    public static Maximum readMaximum(Path file, String shownAs) {
        return parseMaximum(text(file, shownAs), shownAs);
    }

    /** A maximum: as a candidate, and it may carry {@code metadata} and {@code review} blocks. */
    public static Maximum parseMaximum(String text, String shownAs) {
        Document document = Document.parse(text, shownAs);
        MaximumFields fields = new MaximumFields();
        Policy ceiling = SectionReader.policy(document.root(), fields);
        return fields.complete(valid(document, ceiling, Role.COMPARED));
    }

    /** A policy with the right fields and types, which may still break the {@link Validator}'s rules. */
    public static SourcedPolicy readUnvalidated(Path file, String shownAs) {
        return parseUnvalidated(text(file, shownAs), shownAs);
    }

    /** A policy with the right fields and types, which may still break the {@link Validator}'s rules. */
    public static SourcedPolicy parseUnvalidated(String text, String shownAs) {
        Document document = Document.parse(text, shownAs);
        Policy policy = SectionReader.policy(document.root(), null);
        throwIfAny(new ArrayList<>(document.errors()));
        return new SourcedPolicy(policy, document.origins());
    }

    /**
     * Every error and warning about a policy file, in the order of its lines. It throws only if the file cannot be read
     * at all.
     *
     * @param isMaximum whether to read it as {@link #readMaximum} does, and not as {@link #read} does
     */
    public static List<Diagnostic> diagnose(Path file, String shownAs, boolean isMaximum) {
        try {
            Document document = Document.parse(text(file, shownAs), shownAs);
            Policy policy = SectionReader.policy(document.root(), isMaximum ? new MaximumFields() : null);
            SourcedPolicy sourced = new SourcedPolicy(policy, document.origins());
            List<Diagnostic> all = new ArrayList<>(document.errors());
            all.addAll(Validator.validate(sourced, isMaximum ? Role.COMPARED : Role.AUTHORED, document.damaged()));
            all.sort(Comparator.comparing(Diagnostic::location));
            return all;
        } catch (InvalidInputException e) {
            if (e.errors().get(0).tag() == IoTag.UNREADABLE_FILE) {
                throw e;
            }
            return e.errors();
        }
    }

    private static String text(Path file, String shownAs) {
        return TextFiles.read(file, shownAs, YamlParser.MAX_BYTES);
    }

    private static SourcedPolicy valid(Document document, Policy policy, Role role) {
        SourcedPolicy sourced = new SourcedPolicy(policy, document.origins());
        List<Diagnostic> errors = new ArrayList<>(document.errors());
        errors.addAll(Validator.errors(sourced, role, document.damaged()));
        throwIfAny(errors);
        return sourced;
    }

    private static void throwIfAny(List<Diagnostic> errors) {
        if (!errors.isEmpty()) {
            errors.sort(Comparator.comparing(Diagnostic::location));
            throw new InvalidInputException(errors);
        }
    }
}
