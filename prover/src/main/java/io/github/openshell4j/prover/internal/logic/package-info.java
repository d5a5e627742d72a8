/** Boolean formulas over tests of fields. Z3 decides the formulas, and each field says which tests go together. */
@NullMarked
package io.github.openshell4j.prover.internal.logic;

import org.jspecify.annotations.NullMarked;
