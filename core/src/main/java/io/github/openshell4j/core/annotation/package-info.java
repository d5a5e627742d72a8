/** Reads our annotations from Java source text, so that the answer never depends on what a compiler was given. */
@NullMarked
package io.github.openshell4j.core.annotation;

import org.jspecify.annotations.NullMarked;
