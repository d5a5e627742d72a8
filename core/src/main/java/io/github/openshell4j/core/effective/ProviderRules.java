package io.github.openshell4j.core.effective;

import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.profile.Profile;
import io.github.openshell4j.core.validation.Validator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds one rule for each attached provider, with its profile's endpoints and binaries unchanged. */
final class ProviderRules {
    private ProviderRules() {}

    static SourcedPolicy addTo(SourcedPolicy base, List<AttachedProvider> providers) {
        Map<String, NetworkRule> rules = new HashMap<>(base.policy().rules());
        Map<FieldPath, List<Origin>> origins =
                new LinkedHashMap<>(base.origins().asMap());
        for (AttachedProvider provider : providers) {
            Profile profile = provider.profile();
            String stem = Validator.PROVIDER_RULE_PREFIX + sanitize(provider.name());
            String key = stem;
            for (int suffix = 2; rules.containsKey(key); suffix++) {
                key = stem + "_" + suffix;
            }
            rules.put(key, new NetworkRule(key, profile.endpoints(), profile.binaries()));
            for (FieldPath field : profile.origins().asMap().keySet()) {
                List<Object> steps = new ArrayList<>(FieldPath.RULES.key(key).steps());
                steps.addAll(field.steps());
                Origin origin = new Origin(profile.origins().locate(field), "provider " + provider.name());
                origins.put(new FieldPath(steps), List.of(origin));
            }
        }
        return new SourcedPolicy(base.policy().withRules(rules), new Origins(origins));
    }

    private static String sanitize(String name) {
        StringBuilder key = new StringBuilder();
        int meaningful = 0;
        for (int i = 0; i < name.length(); i += Character.charCount(name.codePointAt(i))) {
            char c = name.charAt(i);
            if (c < 0x80 && Character.isLetterOrDigit(c)) {
                meaningful = key.append(Character.toLowerCase(c)).length();
            } else if (!key.isEmpty()) {
                key.append('_');
            }
        }
        return meaningful == 0 ? "unnamed" : key.substring(0, meaningful);
    }
}
