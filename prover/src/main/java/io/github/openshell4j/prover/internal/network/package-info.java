/** What policies allow on the network, as formulas, and the search for an action that one allows and others do not. */
@NullMarked
package io.github.openshell4j.prover.internal.network;

import org.jspecify.annotations.NullMarked;
