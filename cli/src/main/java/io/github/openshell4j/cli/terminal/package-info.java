/** The process's streams, and how text, colour, progress and diagnostics appear on them. */
@NullMarked
package io.github.openshell4j.cli.terminal;

import org.jspecify.annotations.NullMarked;
