package io.github.openshell4j.junit;

import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;

/**
 * Stops a run that selects a {@link VerifyPolicy} class but includes only other engines, as many Gradle scripts do, since
 * the class would be skipped without a word. It is public only for JUnit to load.
 */
public final class EngineFilterGuard implements LauncherDiscoveryListener {

    @Override
    public void launcherDiscoveryStarted(LauncherDiscoveryRequest request) {
        for (EngineFilter filter : request.getEngineFilters()) {
            if (filter.isIncludeFilter() && !filter.getEngineIds().contains(PolicyEngine.ID)) {
                request.getSelectorsByType(ClassSelector.class).forEach(selector -> refuse(selector.getJavaClass()));
            }
        }
    }

    private static void refuse(Class<?> selected) {
        if (PolicyClass.holdsTests(selected)) {
            String message = "`@VerifyPolicy` on `" + selected.getName() + "` would be skipped: add `" + PolicyEngine.ID
                    + "` to the included test engines, or move the annotation to a method";
            System.err.println(message); // Gradle hides what discovery throws
            throw new ExtensionConfigurationException(message);
        }
    }
}
