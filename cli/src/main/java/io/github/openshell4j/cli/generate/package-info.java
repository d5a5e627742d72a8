/** The {@code generate} command, which writes a project's policy and providers. */
@NullMarked
package io.github.openshell4j.cli.generate;

import org.jspecify.annotations.NullMarked;
