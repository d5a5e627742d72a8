/** The policy that a sandbox really enforces: the one that takes precedence, plus provider rules and baseline paths. */
@NullMarked
package io.github.openshell4j.core.effective;

import org.jspecify.annotations.NullMarked;
