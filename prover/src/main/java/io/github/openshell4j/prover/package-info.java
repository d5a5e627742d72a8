/** The public API for proofs about policies; start at {@link io.github.openshell4j.prover.Prover}. */
@NullMarked
package io.github.openshell4j.prover;

import org.jspecify.annotations.NullMarked;
