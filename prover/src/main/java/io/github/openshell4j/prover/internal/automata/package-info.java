/** Sets of strings as automata, and the search for a string that lies inside some and outside others. */
@NullMarked
package io.github.openshell4j.prover.internal.automata;

import org.jspecify.annotations.NullMarked;
