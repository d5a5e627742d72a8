package io.github.openshell4j.lint.detect;

import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.KnownText;
import io.github.openshell4j.lint.fold.Call;
import io.github.openshell4j.lint.fold.Chain;
import io.github.openshell4j.lint.fold.Value;
import io.github.openshell4j.lint.sdk.Addresses;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Requests made through {@code java.net.URL}. */
final class UrlConnections {
    static final Set<String> NAMES = Set.of("openStream", "openConnection", "getContent");

    private UrlConnections() {}

    static List<Sighting> in(Call call) {
        if (!call.ownerName().equals("java.net.URL") || !NAMES.contains(call.name())) {
            return List.of();
        }
        Value url = call.target();
        Value method = call.name().equals("openConnection") ? method(call) : Value.of("GET");
        return List.of(new Sighting(call, members -> {
            List<KnownText> urls = members.evaluate(url);
            List<Activity> requests = new ArrayList<>();
            for (String verb : HttpMethods.toPairWith(urls, members.evaluate(method))) {
                for (KnownText text : urls) {
                    for (Destination destination : Addresses.ofUrl(text)) {
                        requests.add(Activity.Network.to(destination, verb));
                    }
                }
            }
            return requests;
        }));
    }

    private static Value method(Call open) {
        Chain connection = Chain.after(open);
        List<Value> methods = new ArrayList<>();
        for (Call call : connection.calls()) {
            if (call.name().equals("setRequestMethod")) {
                methods.add(call.argument(0));
            }
        }
        if (!methods.isEmpty()) {
            return Value.anyOf(methods);
        }
        if (connection.isOpen()) {
            return Value.UNKNOWN;
        }
        return Value.of(connection.has(Set.of("getOutputStream")) ? "POST" : "GET");
    }
}
