package io.github.openshell4j.lint.detect;

import io.github.openshell4j.lint.fold.Call;
import io.github.openshell4j.lint.sdk.Sdks;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** The simple names of the methods, annotations and constructed types that lint knows. All else it passes over. */
final class Interests {
    private static final Set<String> OTHER_NAMES = Set.of("version", "SpringBootApplication", "Value");

    private final Set<Name> names = new HashSet<>();
    private final Name superName;
    private final boolean hasEveryType;

    Interests(Sdks sdks, Elements elements) {
        for (Set<String> group :
                List.of(OTHER_NAMES, sdks.names(), FileWrites.NAMES, Environment.NAMES, UrlConnections.NAMES)) {
            for (String name : group) {
                names.add(elements.getName(name));
            }
        }
        superName = elements.getName("super");
        hasEveryType = sdks.names().contains(Call.NEW);
    }

    boolean contains(@Nullable Name name) {
        return names.contains(name);
    }

    boolean containsType(@Nullable TypeElement type) {
        return type != null && (hasEveryType || names.contains(type.getSimpleName()));
    }

    boolean isSuper(@Nullable Name name) {
        return superName.equals(name);
    }
}
