/** What stops a proof short of an answer. */
@NullMarked
package io.github.openshell4j.prover.internal.limit;

import org.jspecify.annotations.NullMarked;
