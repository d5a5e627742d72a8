/** Reads what it can of an expression's value from javac's attributed trees. */
@NullMarked
package io.github.openshell4j.lint.fold;

import org.jspecify.annotations.NullMarked;
