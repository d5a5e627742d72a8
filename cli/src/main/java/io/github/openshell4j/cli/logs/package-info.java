/** The {@code diff-logs} command: its options, its reports, and writing its suggestions into the code. */
@NullMarked
package io.github.openshell4j.cli.logs;

import org.jspecify.annotations.NullMarked;
