/** The {@code drift} command, which compares a committed policy with the code. */
@NullMarked
package io.github.openshell4j.cli.drift;

import org.jspecify.annotations.NullMarked;
