package io.github.openshell4j.junit;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.NestedClassSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.discovery.SelectorResolver;

/** Turns what a build tool or IDE selects into {@link PolicyClass} nodes. */
final class PolicyClassResolver implements SelectorResolver {

    @Override
    public Resolution resolve(ClassSelector selector, Context context) {
        return resolve(selector.getJavaClass(), context);
    }

    @Override
    public Resolution resolve(NestedClassSelector selector, Context context) {
        return Resolution.selectors(Set.of(DiscoverySelectors.selectClass(selector.getNestedClass())));
    }

    /** Tools select by id to run a failed test again. */
    @Override
    public Resolution resolve(UniqueIdSelector selector, Context context) {
        for (UniqueId.Segment segment : selector.getUniqueId().getSegments()) {
            if (segment.getType().equals(PolicyClass.SEGMENT)) {
                return ReflectionSupport.tryToLoadClass(segment.getValue())
                        .toOptional()
                        .map(type -> resolve(type, context))
                        .orElse(Resolution.unresolved());
            }
        }
        return Resolution.unresolved();
    }

    private static Resolution resolve(Class<?> selected, Context context) {
        Set<Match> matches = new LinkedHashSet<>();
        for (Class<?> type : PolicyClass.withTestsIn(selected)) {
            context.addToParent(engine -> Optional.of(new PolicyClass(engine.getUniqueId(), type)))
                    .ifPresent(node -> matches.add(Match.exact(node)));
        }
        return matches.isEmpty() ? Resolution.unresolved() : Resolution.matches(matches);
    }
}
