package io.github.openshell4j.lint.spring;

import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.Detection;
import io.github.openshell4j.core.lint.KnownText;
import io.github.openshell4j.core.lint.LintTag;
import io.github.openshell4j.core.lint.Observation;
import io.github.openshell4j.lint.sdk.Sdk;
import io.github.openshell4j.lint.sdk.Sdks;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The {@code application*} files in the {@code resources} directory beside a source root, of every profile. */
public final class SpringSettings {
    private static final int MAX_DOCUMENTS = 32;

    private final List<Property> properties = new ArrayList<>();
    private final Map<String, String> values = new HashMap<>();
    /** By file, the other values that it gives to keys: one map for each document that sets a key again. */
    private final Map<String, List<Map<String, String>>> overrides = new TreeMap<>();

    private final List<Diagnostic> unchecked = new ArrayList<>();
    private @Nullable Application application;

    private SpringSettings() {}

    /** Reads the files, which are shown relative to {@code root}. */
    public static SpringSettings beside(Path sourceRoot, Path root) {
        SpringSettings settings = new SpringSettings();
        Path resources = sourceRoot.resolveSibling("resources");
        settings.readAll(resources.resolve("config"), root);
        settings.readAll(resources, root);
        return settings;
    }

    private void readAll(Path directory, Path root) {
        if (!Files.isDirectory(directory)) {
            return;
        }
        SortedMap<String, Path> files = new TreeMap<>(Comparator.reverseOrder()); // application.* before profiles
        try (DirectoryStream<Path> found =
                Files.newDirectoryStream(directory, "application{,-*}.{properties,yml,yaml}")) {
            for (Path file : found) {
                files.put(shown(file, root), file);
            }
        } catch (IOException e) {
            skip(TextFiles.unreadable(shown(directory, root), e));
        }
        files.forEach((shownAs, file) -> {
            if (!file.getFileName().toString().startsWith("application-test.")) {
                read(file, shownAs);
            }
        });
    }

    private void read(Path file, String shownAs) {
        try {
            for (Property property : PropertyFiles.read(file, shownAs)) {
                properties.add(property);
                String value = property.isSecret() && !property.value().startsWith("${")
                        ? KnownText.UNKNOWN.pattern()
                        : property.value();
                String key = Property.relaxed(property.key());
                if (values.putIfAbsent(key, value) != null) {
                    override(shownAs, key, value);
                }
            }
        } catch (InvalidInputException e) {
            skip(e);
        }
    }

    private void override(String file, String key, String value) {
        List<Map<String, String>> documents = overrides.computeIfAbsent(file, name -> new ArrayList<>());
        if (documents.isEmpty() || documents.get(documents.size() - 1).containsKey(key)) {
            if (documents.size() == MAX_DOCUMENTS) {
                documents.get(MAX_DOCUMENTS - 1).put(key, KnownText.UNKNOWN.pattern());
                return;
            }
            documents.add(new HashMap<>());
        }
        documents.get(documents.size() - 1).put(key, value);
    }

    private void skip(InvalidInputException cause) {
        for (Diagnostic error : cause.errors()) {
            unchecked.add(Diagnostic.warning(
                    LintTag.NOT_CHECKED, error.location(), "Spring's settings were not checked: " + error.message()));
        }
    }

    private static String shown(Path file, Path root) {
        return TextFiles.slashed(root.relativize(file));
    }

    /** The text with its {@code ${name}} placeholders filled in, as each profile would. */
    public List<KnownText> fill(String text) {
        Set<KnownText> texts = new LinkedHashSet<>(fill(text, List.of(Map.of())));
        for (List<Map<String, String>> documents : overrides.values()) {
            texts.addAll(fill(text, documents));
        }
        return List.copyOf(texts);
    }

    private List<KnownText> fill(String text, List<Map<String, String>> documents) {
        List<KnownText> texts = new ArrayList<>();
        for (Map<String, String> document : documents) {
            texts.add(new Placeholders(key -> document.getOrDefault(key, values.get(key))).fill(text));
        }
        return texts;
    }

    /** What a property may stand for. A {@code host} takes the {@code port} beside it. */
    private List<KnownText> addresses(Property property) {
        String port = property.key().replaceFirst("\\.host$", ".port");
        boolean hasPort = !port.equals(property.key()) && values.containsKey(Property.relaxed(port));
        String text = hasPort ? property.value() + ":${" + port + "}" : property.value();
        return property.isOfProfile()
                ? fill(text, overrides.getOrDefault(property.location().file(), List.of(Map.of())))
                : fill(text);
    }

    /** The variables that the placeholders in this text read. */
    public List<Activity> variablesIn(String text) {
        Placeholders placeholders = new Placeholders(values::get);
        placeholders.fill(text);
        List<Activity> variables = new ArrayList<>();
        for (String name : placeholders.unset()) {
            if (name.equals(name.toUpperCase(Locale.ROOT))) {
                variables.add(new Activity.Variable(name));
            }
        }
        return variables;
    }

    /** Notes the application's class, where access that has no line of its own is reported and declared. */
    public void applicationAt(Location location, List<Integer> annotations, List<Sdk> startersOnClassPath) {
        if (application == null || location.compareTo(application.location()) < 0) {
            application = new Application(location, annotations, startersOnClassPath);
        }
    }

    public Detection detect(Sdks sdks) {
        List<Observation> observations = new ArrayList<>();
        for (Property property : properties) {
            for (Activity variable : variablesIn(property.value())) {
                observations.add(Observation.of(property.location(), Directive.JAVA, property.key(), variable));
            }
            for (Activity activity : activities(property, sdks)) {
                boolean isComputed = activity instanceof Activity.Network network
                        && !network.destination().host().isComplete();
                observations.add(
                        isComputed && application != null
                                ? application.observe(property.key(), activity)
                                : Observation.of(property.location(), Directive.JAVA, property.key(), activity));
            }
        }
        for (Sdk sdk : sdks.all()) {
            addDefault(sdk, observations);
        }
        return new Detection(observations, unchecked);
    }

    private List<Activity> activities(Property property, Sdks sdks) {
        List<Activity> activities = new ArrayList<>();
        for (Sdk sdk : sdks.all()) {
            if (isAddressOf(sdk, property) && !property.value().isEmpty()) {
                for (KnownText address : addresses(property)) {
                    activities.addAll(sdk.activities(address, sdk.method(), false));
                }
                return activities;
            }
        }
        for (KnownText url : property.matches("*base-url") ? addresses(property) : List.<KnownText>of()) {
            Destination literal = Destination.ofUrl(url);
            if (literal.host().isComplete()) {
                activities.add(new Activity.UrlLiteral(literal));
            }
        }
        return activities;
    }

    private static boolean isAddressOf(Sdk sdk, Property property) {
        for (String key : sdk.spring().keys()) {
            if (property.matches(key)) {
                return true;
            }
        }
        return !sdk.spring().prefix().isEmpty() && property.matches(sdk.spring().prefix() + ".*base-url");
    }

    /** A starter that is configured, or on the class path, calls its default host unless it is given another. */
    private void addDefault(Sdk sdk, List<Observation> observations) {
        if (sdk.defaultAddress().isEmpty()) {
            return;
        }
        Property configured = null;
        for (Property property : properties) {
            if (isAddressOf(sdk, property) && !property.isOfProfile()) {
                return;
            }
            if (configured == null
                    && !sdk.spring().prefix().isEmpty()
                    && property.matches(sdk.spring().prefix() + ".*")) {
                configured = property;
            }
        }
        for (Activity activity : sdk.activities(Sdk.wildcards(sdk.defaultAddress()), sdk.method(), true)) {
            if (application != null
                    && (configured != null || application.starters().contains(sdk))) {
                observations.add(application.observe(sdk.name(), activity));
            } else if (configured != null) {
                observations.add(Observation.of(configured.location(), Directive.JAVA, sdk.name(), activity));
            }
        }
    }

    private record Application(Location location, List<Integer> annotations, List<Sdk> starters) {
        Observation observe(String via, Activity activity) {
            return new Observation(location, Directive.JAVA, via, activity, location.line(), annotations);
        }
    }
}
