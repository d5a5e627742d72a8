/** The {@code scan} command, which lists a project's declarations. */
@NullMarked
package io.github.openshell4j.cli.scan;

import org.jspecify.annotations.NullMarked;
