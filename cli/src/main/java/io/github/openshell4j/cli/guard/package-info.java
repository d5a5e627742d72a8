/** Converts an OpenShell policy to AIec Guard's format, or refuses it field by field. */
@NullMarked
package io.github.openshell4j.cli.guard;

import org.jspecify.annotations.NullMarked;
