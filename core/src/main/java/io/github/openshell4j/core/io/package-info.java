/** Files and JSON, with failures turned into diagnostics. */
@NullMarked
package io.github.openshell4j.core.io;

import org.jspecify.annotations.NullMarked;
