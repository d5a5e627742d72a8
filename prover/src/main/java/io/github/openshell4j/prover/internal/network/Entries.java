package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.prover.internal.logic.Formula;
import java.util.List;

/**
 * What one endpoint's entries say about a request in one reading.
 *
 * @param allows one formula for each item of {@link Endpoint#grants}
 * @param allowsUnlisted what the endpoint allows without any entry
 */
record Entries(
        List<Formula> allows, Formula allowsUnlisted, List<Formula> denies, Formula anyAllows, Formula anyDenies) {

    static Entries of(List<Formula> allows, Formula allowsUnlisted, List<Formula> denies) {
        return new Entries(allows, allowsUnlisted, denies, Formula.any(allows), Formula.any(denies));
    }
}
