/** The commands that prove things about policy files: {@code check}, {@code diff} and {@code admit}. */
@NullMarked
package io.github.openshell4j.cli.proof;

import org.jspecify.annotations.NullMarked;
