/** What every command is built on: shared options, and the way failures become messages and exit codes. */
@NullMarked
package io.github.openshell4j.cli.frame;

import org.jspecify.annotations.NullMarked;
