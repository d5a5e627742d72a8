/** The {@code lint} command: access that the code has and nobody declared. */
@NullMarked
package io.github.openshell4j.cli.lint;

import org.jspecify.annotations.NullMarked;
