package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.evaluation.Request.CredentialUse;
import io.github.openshell4j.core.net.AddressClass;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.prover.internal.logic.Formula;
import io.github.openshell4j.prover.internal.network.Matches.Match;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** One view's decision at one site as a formula, which holds for exactly the actions that the evaluator lets through. */
final class Decider {
    private final Setting setting;
    private final Vocabulary words;
    private final Routing routing;
    private final boolean hasWithheld;
    private final Formula isTunnel;
    private final Formula isInspected;

    final Matches matches;
    /** The rules under each reading on which {@link #allows} depends. */
    final Map<Reading, Rules> rules = new LinkedHashMap<>();
    /** A bare connection is allowed. */
    final Formula connects;

    final Formula allows;

    Decider(Setting setting, int view) {
        this.setting = setting;
        this.words = setting.encoding().words;
        matches = new Matches(setting, view);
        routing = new Routing(matches);
        hasWithheld = matches.any(placed -> !placed.grants()) != Formula.FALSE;
        isTunnel = matches.any(placed -> placed.endpoint.tlsSkip() || placed.endpoint.protocol() == Protocol.TCP);
        isInspected = matches.any(placed -> placed.endpoint.isInspected());
        Formula granted = hasWithheld ? matches.any(Placed::grants).and(admitsAddress(Placed::grants)) : Formula.TRUE;
        connects = Formula.all(matches.connected, admitsAddress(placed -> true), granted);
        allows = Formula.all(connects, carriesTraffic(), setting.usesCredentials() ? givesCredential() : Formula.TRUE);
    }

    /** The actions that the endpoint lets through without any entry's help, given that they are allowed. */
    Formula opensWithoutEntries(Match match) {
        Formula requests = match.endpoint().isInspected()
                ? Formula.of(Route.passesEverything(match.endpoint())).and(matches.isSelected(match))
                : isInspected.not();
        return match.when().and(Formula.any(words.isHttp.not(), isTunnel, requests));
    }

    private Formula admitsAddress(Predicate<Placed> among) {
        Site site = setting.site();
        Predicate<Placed> hasList =
                placed -> among.test(placed) && !placed.endpoint.allowedIps().isEmpty();
        Formula isListed = matches.any(
                hasList, match -> site.destination().addressIsIn(match.placed().allowedRanges()));
        Formula isNamedExactly = site.destination().isLiteral()
                ? Formula.TRUE
                : matches.any(
                        placed -> among.test(placed) && !placed.endpoint.host().contains("*"));
        Formula isOpenPort = Formula.of(!AddressClass.CONTROL_PLANE_PORTS.contains(site.port()));
        return matches.any(hasList)
                .choose(
                        isOpenPort.and(isListed),
                        isNamedExactly.choose(
                                isOpenPort,
                                setting.encoding().destinations.addressIsPrivate.not()));
    }

    private Formula carriesTraffic() {
        if (isTunnel == Formula.TRUE) {
            return Formula.TRUE;
        }
        Formula relaysUnread = matches.any(placed -> placed.endpoint.protocol() == Protocol.SQL && placed.grants())
                .and(matches.alone);
        Formula keepsSlashes = matches.any(
                placed -> placed.endpoint.isInspected() && placed.endpoint.allowEncodedSlash() && placed.grants());
        Formula request = Formula.all(
                words.isHttp,
                words.hasEncodedSlash().implies(keepsSlashes),
                isInspected.implies(routing.hasRoute(this::passes)));
        return Formula.any(
                isTunnel,
                words.is(Kind.CONNECTION),
                words.is(Kind.RAW).and(isInspected.not()),
                words.is(Kind.OPAQUE_TLS).and(relaysUnread),
                request);
    }

    private Formula passes(Route route) {
        Formula lenient = route.passesEverything() ? isGivenByAGrant(Route::passesEverything) : Formula.FALSE;
        return setting.encoding().parses(route).and(lenient == Formula.TRUE ? lenient : lenient.or(permits(route)));
    }

    private Formula permits(Route route) {
        return switch (route.protocol()) {
            case SQL, TCP -> Formula.FALSE;
            case REST -> permits(Reading.HTTP);
            case GRAPHQL -> permits(new Reading(Reading.Form.HTTP, setting.operations()));
            case JSON_RPC -> permits(new Reading(Reading.Form.JSON_RPC, 0));
            case MCP -> permits(new Reading(Reading.Form.MCP, 0));
            case WEBSOCKET ->
                permits(Reading.HTTP)
                        .and(words.is(Kind.UPGRADE)
                                .or(route.parsesMessagesAsGraphql() ? words.is(Kind.TEXT_CONTROL) : Formula.FALSE)
                                .or(permits(new Reading(Reading.Form.TEXT, route.parsesMessagesAsGraphql() ? 1 : 0))));
        };
    }

    private Formula permits(Reading reading) {
        Rules entries = rules.computeIfAbsent(reading, unused -> new Rules(setting.encoding(), matches, reading));
        return entries.someAllows.and(entries.someDenies.not());
    }

    /** Given that the route has a setting that grants something, whether an endpoint that is not withheld has it too. */
    private Formula isGivenByAGrant(Predicate<Endpoint> hasSetting) {
        return hasWithheld
                ? matches.any(
                        placed -> placed.endpoint.isInspected() && placed.grants() && hasSetting.test(placed.endpoint),
                        matches::isSelected)
                : Formula.TRUE;
    }

    private Formula givesCredential() {
        Set<CredentialUse> uses = new LinkedHashSet<>();
        for (Match match : matches.all) {
            uses.addAll(CredentialUse.of(match.endpoint().credentials()));
        }
        List<Formula> options = new ArrayList<>(List.of(words.credential.is(Vocabulary.NO_CREDENTIAL)));
        for (CredentialUse use : uses) {
            options.add(words.credential.is(use).and(gives(use)));
        }
        return Formula.any(options);
    }

    private Formula gives(CredentialUse use) {
        Predicate<Endpoint> offers =
                endpoint -> CredentialUse.of(endpoint.credentials()).contains(use);
        Predicate<Placed> grantsIt = placed -> placed.grants() && offers.test(placed.endpoint);
        Formula byRoute = routing.hasRoute(route ->
                        Formula.of(CredentialUse.of(route.credentials()).contains(use)))
                .and(isGivenByAGrant(offers));
        Formula toRequest = use.isSetByRoute()
                ? isInspected.and(isTunnel.not()).choose(byRoute, matches.any(grantsIt))
                : matches.any(
                        grantsIt,
                        match -> words.pathIsSelectedBy(match.endpoint().path()));
        return words.isHttp.choose(toRequest, use.needsHttp() ? Formula.FALSE : matches.any(grantsIt));
    }
}
