package io.github.openshell4j.lint.detect;

import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.KnownText;
import io.github.openshell4j.lint.fold.Call;
import io.github.openshell4j.lint.fold.Members;
import io.github.openshell4j.lint.fold.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A call's activities, to be worked out once every class has been seen.
 *
 * @param activities given how to evaluate a value
 */
record Sighting(Call call, Activities activities) {
    /** What is kept of a sighting. It must capture values only, never a call or its trees. */
    @FunctionalInterface
    interface Activities {
        List<Activity> given(Members members);
    }

    /** One activity for each text that the value may have. */
    static Sighting each(Call call, Value value, Function<KnownText, List<Activity>> activity) {
        return new Sighting(call, members -> {
            List<Activity> activities = new ArrayList<>();
            for (KnownText text : members.evaluate(value)) {
                activities.addAll(activity.apply(text));
            }
            return activities;
        });
    }
}
