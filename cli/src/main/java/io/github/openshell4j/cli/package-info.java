/** The entry point, and the only place that knows every command. */
@NullMarked
package io.github.openshell4j.cli;

import org.jspecify.annotations.NullMarked;
