package io.github.openshell4j.core.provider;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declaration.Bin;
import io.github.openshell4j.core.declaration.Declaration.Egress;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.format.EndpointWriter;
import io.github.openshell4j.core.generation.PolicyGenerator;
import io.github.openshell4j.core.generation.RuleKeys;
import io.github.openshell4j.core.policy.Access;
import io.github.openshell4j.core.policy.Credentials;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.yaml.YamlWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Drafts a profile for each credential that has none. A profile grants access and says where a secret may go, so a
 * draft holds only egress that clearly belongs to its credential, exactly as it was declared.
 */
public final class Scaffolds {
    private static final Credentials UNINSPECTED = new Credentials("", false, false, true, "", "", "");

    private Scaffolds() {}

    /** The text of each draft, by file name. Callers must not overwrite a file that exists. */
    public static Map<String, String> of(Providers providers, List<Declaration> declarations, Config config) {
        Map<String, String> files = new TreeMap<>();
        for (Credential credential : providers.unmapped()) {
            String stem = RuleKeys.slug(credential.variable())
                    .toLowerCase(Locale.ROOT)
                    .replace('_', '-');
            String id = stem;
            for (int n = 2; files.containsKey(id + ".yaml"); n++) {
                id = stem + "-" + n;
            }
            files.put(id + ".yaml", profile(id, credential, rule(credential, declarations, config)));
        }
        return files;
    }

    /** A profile gives each binary each endpoint, so it takes the rules of one set of binaries only. */
    private static NetworkRule rule(Credential credential, List<Declaration> declarations, Config config) {
        Set<Declaration> related = new LinkedHashSet<>(Declarations.only(Bin.class, declarations));
        for (Declaration.Provider provider : credential.declarations()) {
            related.addAll(egressOf(
                    provider,
                    Declarations.only(Egress.class, declarations),
                    config.lint().window()));
        }
        Policy policy = PolicyGenerator.generate(List.copyOf(related), config, null, new Diagnostics())
                .policy();
        List<String> binaries = List.of();
        List<Endpoint> endpoints = new ArrayList<>();
        for (NetworkRule rule : policy.rules().values()) {
            binaries = binaries.isEmpty() ? rule.binaries() : binaries;
            if (rule.binaries().containsAll(binaries)) {
                endpoints.addAll(rule.endpoints());
            }
        }
        return new NetworkRule("", endpoints, binaries);
    }

    /** Looks ever closer to the declaration until one host is left. */
    private static List<Egress> egressOf(Declaration.Provider provider, List<Egress> all, int window) {
        Location at = provider.location();
        for (int reach : List.of(Integer.MAX_VALUE, window, 1)) {
            List<Egress> near = all.stream()
                    .filter(egress -> egress.location().file().equals(at.file())
                            && Math.abs(egress.location().line() - at.line()) <= reach)
                    .toList();
            if (provider.coversFile()
                    || near.stream()
                                    .map(egress -> egress.endpoint().host())
                                    .distinct()
                                    .count()
                            == 1) {
                return near;
            }
        }
        return List.of();
    }

    private static String profile(String id, Credential credential, NetworkRule rule) {
        String variable = credential.variable();
        String name = variable.toLowerCase(Locale.ROOT);
        YamlWriter out = new YamlWriter();
        out.comment("Drafted by openshell4j. Check how the secret is sent and where it may go before you import it.");
        out.field("id", id).field("display_name", variable);
        out.field("description", "Supplies " + variable + " for " + String.join(", ", credential.sources()));
        out.word("category", "other");
        out.begin("credentials").beginItem().field("name", name).field("description", "The value of " + variable);
        out.field("env_vars", List.of(variable)).field("required", true);
        out.word("auth_style", "bearer")
                .word("header_name", "authorization")
                .end()
                .end();
        out.begin("discovery").field("credentials", List.of(name)).end();
        if (rule.endpoints().isEmpty()) {
            out.comment("No one host is declared beside this credential: add the endpoints that it may be sent to.");
            out.field("endpoints", List.of());
        } else {
            out.begin("endpoints");
            rule.endpoints().forEach(endpoint -> EndpointWriter.write(credentialed(endpoint), out));
            out.end();
        }
        return out.field("binaries", rule.binaries()).toString();
    }

    /** OpenShell puts a secret only into requests that it inspects, and any other endpoint must own up to that. */
    private static Endpoint credentialed(Endpoint endpoint) {
        if (endpoint.isInspected()) {
            return endpoint;
        }
        return endpoint.protocol() == null && !endpoint.tlsSkip()
                ? endpoint.toBuilder()
                        .protocol(Protocol.REST)
                        .access(Access.READ_WRITE)
                        .enforcement(Enforcement.ENFORCE)
                        .build()
                : endpoint.toBuilder().credentials(UNINSPECTED).build();
    }
}
