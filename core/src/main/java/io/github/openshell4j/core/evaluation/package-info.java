/** The plain evaluator: the one definition of what a policy allows. */
@NullMarked
package io.github.openshell4j.core.evaluation;

import org.jspecify.annotations.NullMarked;
