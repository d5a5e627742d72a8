/** The {@code import} command, which turns a hand-written policy into annotated Java. */
@NullMarked
package io.github.openshell4j.cli.importer;

import org.jspecify.annotations.NullMarked;
