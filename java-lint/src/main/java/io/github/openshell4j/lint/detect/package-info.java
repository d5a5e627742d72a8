/** Finds the calls that reach the network, write files, read variables or start processes. */
@NullMarked
package io.github.openshell4j.lint.detect;

import org.jspecify.annotations.NullMarked;
