/** OpenShell's glob dialects, parsed to one syntax tree and matched in linear time. */
@NullMarked
package io.github.openshell4j.core.glob;

import org.jspecify.annotations.NullMarked;
