/** Lint for Java, inside a running compiler or on source files. */
@NullMarked
package io.github.openshell4j.lint;

import org.jspecify.annotations.NullMarked;
