/** Commands that describe the others: the reference page and shell completion. */
@NullMarked
package io.github.openshell4j.cli.docs;

import org.jspecify.annotations.NullMarked;
