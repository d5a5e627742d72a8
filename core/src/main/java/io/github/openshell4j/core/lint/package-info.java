/** Lint for every language: the access that a detector observed in code, and whether it was declared. */
@NullMarked
package io.github.openshell4j.core.lint;

import org.jspecify.annotations.NullMarked;
