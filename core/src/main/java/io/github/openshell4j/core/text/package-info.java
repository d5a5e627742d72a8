/** Users' text, ordered and escaped the same way everywhere. */
@NullMarked
package io.github.openshell4j.core.text;

import org.jspecify.annotations.NullMarked;
