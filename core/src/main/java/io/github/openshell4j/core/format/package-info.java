/** Policy files: reading them strictly, and writing them as the same bytes on every machine. */
@NullMarked
package io.github.openshell4j.core.format;

import org.jspecify.annotations.NullMarked;
