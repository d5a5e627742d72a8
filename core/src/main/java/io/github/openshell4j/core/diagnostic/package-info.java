/** What we tell users about their input: located, tagged messages. */
@NullMarked
package io.github.openshell4j.core.diagnostic;

import org.jspecify.annotations.NullMarked;
