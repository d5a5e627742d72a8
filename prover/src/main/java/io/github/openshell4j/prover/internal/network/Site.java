package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.prover.internal.logic.Formula;
import io.github.openshell4j.prover.internal.network.Destinations.Destination;
import java.util.List;

/**
 * Some hosts and one port, with every endpoint of every view that can match there.
 *
 * @param isHere what the actions of this site satisfy
 * @param endpoints those that name one host first, each with the condition that its host matches
 */
record Site(Destination destination, int port, Formula isHere, List<Local> endpoints) {

    record Local(Placed placed, Formula hostMatches) {}
}
