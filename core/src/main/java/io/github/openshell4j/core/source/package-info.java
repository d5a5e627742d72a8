/** Which files of a project are read, and the directives in them. */
@NullMarked
package io.github.openshell4j.core.source;

import org.jspecify.annotations.NullMarked;
