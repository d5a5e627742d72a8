package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.Operation;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.prover.internal.logic.Formula;
import io.github.openshell4j.prover.internal.logic.TextSetField;
import io.github.openshell4j.prover.internal.network.Vocabulary.OperationFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Encodes the HTTP and GraphQL entries of an endpoint that is not an RPC endpoint. */
final class HttpEntries {
    private final Vocabulary words;
    private final Placed placed;
    private final Endpoint endpoint;
    private final Reading reading;

    HttpEntries(Vocabulary words, Placed placed, Reading reading) {
        this.words = words;
        this.placed = placed;
        this.endpoint = placed.endpoint;
        this.reading = reading;
    }

    Entries encode() {
        List<Entry> grants = endpoint.grants();
        List<Formula> others = new ArrayList<>(List.of(Formula.of(reading.operations() > 0)));
        for (int operation = 1; operation < reading.operations(); operation++) {
            others.add(someGrantMatches(operation, true));
        }
        Formula othersAreAllowed = Formula.all(others);
        List<Formula> allows = new ArrayList<>();
        for (int i = 0; i < grants.size(); i++) {
            Formula operations = othersAreAllowed == Formula.FALSE
                    ? Formula.FALSE
                    : othersAreAllowed.and(matchesOperation(grants.get(i), 0, true));
            allows.add(placed.grants(i) ? matchesRequest(grants.get(i), true).or(operations) : Formula.FALSE);
        }
        List<Formula> denies = new ArrayList<>();
        for (Entry entry : endpoint.deny()) {
            Formula matches = matchesRequest(entry, false);
            for (int operation = 0; operation < reading.operations(); operation++) {
                matches = matches.or(matchesOperation(entry, operation, false));
            }
            denies.add(matches);
        }
        if (refusesWhatItDoesNotAllow(endpoint)) {
            for (int operation = 0; operation < reading.operations(); operation++) {
                denies.add(someGrantMatches(operation, false).not());
            }
        }
        return Entries.of(allows, Formula.FALSE, denies);
    }

    static boolean refusesWhatItDoesNotAllow(Endpoint endpoint) {
        return endpoint.protocol() == Protocol.GRAPHQL || endpoint.protocol() == Protocol.WEBSOCKET;
    }

    private Formula matchesRequest(Entry entry, boolean allow) {
        if (entry.method().isEmpty() || entry.path().isEmpty()) {
            return Formula.FALSE;
        }
        Formula method = reading.form() == Reading.Form.TEXT
                ? Formula.of(entry.method().equals("*") || entry.method().equalsIgnoreCase(Entry.WEBSOCKET_TEXT))
                : words.methodFits(entry.method());
        List<Formula> query = new ArrayList<>();
        for (Map.Entry<String, List<String>> parameter : entry.query().entrySet()) {
            query.add(matchesValues(words.queryValues(parameter.getKey()), parameter.getValue(), allow));
        }
        return Formula.all(method, words.pathMatches(entry.path()), Formula.all(query));
    }

    private Formula matchesValues(TextSetField values, List<String> matcher, boolean allow) {
        return allow ? values.allIn(words.dotted(matcher)) : values.someIn(words.dotted(matcher));
    }

    private Formula someGrantMatches(int operation, boolean skipWithheld) {
        List<Entry> grants = endpoint.grants();
        List<Formula> matches = new ArrayList<>();
        for (int i = 0; i < grants.size(); i++) {
            if (!skipWithheld || placed.grants(i)) {
                matches.add(matchesOperation(grants.get(i), operation, true));
            }
        }
        return Formula.any(matches);
    }

    private Formula matchesOperation(Entry entry, int index, boolean allow) {
        OperationFields operation = words.operation(index);
        List<String> types = new ArrayList<>(Entry.OPERATION_TYPES);
        types.removeIf(type -> !hasType(entry, type));
        Formula inline = types.isEmpty()
                ? Formula.FALSE
                : Formula.all(
                        operation.type().isAnyOf(types),
                        entry.operationName().isEmpty()
                                ? Formula.TRUE
                                : operation.name().isIn(words.dotted(List.of(entry.operationName()))),
                        entry.fields().isEmpty()
                                ? Formula.TRUE
                                : matchesValues(operation.fields(), entry.fields(), allow));
        return allow && !endpoint.graphql().allowRegistered() ? inline : inline.or(matchesId(entry, operation, allow));
    }

    private Formula matchesId(Entry entry, OperationFields operation, boolean allow) {
        Set<String> ids = new LinkedHashSet<>();
        for (Map.Entry<String, Operation> registered :
                endpoint.graphql().registry().entrySet()) {
            if (matchesRegistered(entry, registered.getValue(), allow)) {
                ids.add(registered.getKey());
            }
        }
        if (ids.isEmpty()) {
            return Formula.FALSE;
        }
        // The longest sample in play is in no registry in play.
        List<String> samples = new ArrayList<>(ids);
        samples.add(Collections.max(ids, Comparator.comparingInt(String::length)) + "x");
        return operation.type().is(Vocabulary.PERSISTED).and(operation.id().where(ids, ids::contains, samples));
    }

    private boolean matchesRegistered(Entry entry, Operation registered, boolean allow) {
        if (!hasType(entry, registered.type())
                || !(entry.operationName().isEmpty()
                        || words.dotted(List.of(entry.operationName())).contains(registered.name()))) {
            return false;
        }
        long matching = registered.fields().stream()
                .filter(words.dotted(entry.fields())::contains)
                .count();
        return entry.fields().isEmpty()
                || (matching > 0 && (!allow || matching == registered.fields().size()));
    }

    private static boolean hasType(Entry entry, String type) {
        return entry.operationType().equals("*") || entry.operationType().equalsIgnoreCase(type);
    }
}
