package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.policy.Entry;
import java.util.List;

/**
 * What the formulas of all views at one site must agree on.
 *
 * @param operations the number of operations in a GraphQL request
 * @param usesCredentials whether actions that use a credential are considered
 * @param mayBeLinks whether an exact binary path may be a symbolic link
 */
record Setting(Encoding encoding, Site site, int operations, boolean usesCredentials, boolean mayBeLinks) {

    static Setting of(Encoding encoding, Site site, boolean mayBeLinks) {
        int splitters = 0;
        boolean usesCredentials = false;
        for (Site.Local local : site.endpoints()) {
            Placed placed = local.placed();
            if (placed.view == 0) {
                usesCredentials |=
                        !Request.CredentialUse.of(placed.endpoint.credentials()).isEmpty();
            } else if (maySplitBatches(placed)) {
                splitters++;
            }
        }
        return new Setting(encoding, site, Math.max(1, splitters), usesCredentials, mayBeLinks);
    }

    /**
     * Whether the endpoint can fail to allow an operation without denying it. A batch passes only if one endpoint
     * allows all of it, so a batch with one operation for each such endpoint to fail on is as hard as any.
     */
    private static boolean maySplitBatches(Placed placed) {
        boolean refuses = HttpEntries.refusesWhatItDoesNotAllow(placed.endpoint);
        List<Entry> entries = placed.endpoint.allow();
        for (int i = 0; i < entries.size(); i++) {
            if (!entries.get(i).operationType().isEmpty() && !(refuses && placed.grants(i))) {
                return true;
            }
        }
        return false;
    }
}
