/** What code says it needs: comments and annotations become directives, and checked directives become declarations. */
@NullMarked
package io.github.openshell4j.core.declaration;

import org.jspecify.annotations.NullMarked;
