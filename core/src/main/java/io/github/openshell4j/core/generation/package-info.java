/** Merges declarations into one policy that grants what they ask for and nothing more. */
@NullMarked
package io.github.openshell4j.core.generation;

import org.jspecify.annotations.NullMarked;
