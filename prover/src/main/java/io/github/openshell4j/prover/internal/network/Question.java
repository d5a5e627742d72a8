package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.policy.Policy;
import java.util.ArrayList;
import java.util.List;

/**
 * Which actions in focus does the subject allow, and none of the bounds?
 *
 * @param firstOnly whether one offending grant is enough
 * @param comparesMiddleware whether the subject must also run the first bound's middleware
 */
public record Question(Policy subject, List<View> bounds, Focus focus, boolean firstOnly, boolean comparesMiddleware) {

    /** The subject, then the bounds. */
    List<View> views() {
        List<View> views = new ArrayList<>(bounds);
        views.add(0, View.of(subject));
        return views;
    }
}
