/** How a committed policy differs in meaning from the one that the code generates. */
@NullMarked
package io.github.openshell4j.core.drift;

import org.jspecify.annotations.NullMarked;
