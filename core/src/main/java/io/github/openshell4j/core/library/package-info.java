/** The declarations that a jar carries, and which of them an application takes in. */
@NullMarked
package io.github.openshell4j.core.library;

import org.jspecify.annotations.NullMarked;
