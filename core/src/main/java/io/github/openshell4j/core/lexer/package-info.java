/** Tells comments from strings and code, in each language that can hold directives. */
@NullMarked
package io.github.openshell4j.core.lexer;

import org.jspecify.annotations.NullMarked;
