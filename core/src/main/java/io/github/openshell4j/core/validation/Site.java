package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Protocol;
import java.util.ArrayList;
import java.util.List;

/** An endpoint, and where in its policy it stands. */
record Site(Endpoint endpoint, FieldPath field) {
    /** An allow or deny entry, and where it stands. */
    record Placed(Entry entry, FieldPath field, boolean allows) {}

    List<Placed> entries() {
        List<Placed> entries = new ArrayList<>();
        for (int i = 0; i < endpoint.allow().size(); i++) {
            entries.add(new Placed(
                    endpoint.allow().get(i), field.key("rules").index(i).key("allow"), true));
        }
        for (int i = 0; i < endpoint.deny().size(); i++) {
            entries.add(
                    new Placed(endpoint.deny().get(i), field.key("deny_rules").index(i), false));
        }
        return entries;
    }

    /** The host as messages name it. */
    String host() {
        return endpoint.isHostless() ? "the endpoint without a host" : "`" + endpoint.host() + "`";
    }

    /** The protocol as messages name it. */
    String protocol() {
        Protocol protocol = endpoint.protocol();
        return protocol == null ? "no protocol" : "`protocol: " + protocol.keyword() + "`";
    }
}
