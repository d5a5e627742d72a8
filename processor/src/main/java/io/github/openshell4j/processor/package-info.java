/** The annotation processor, which writes a module's policy whenever its main sources are compiled. */
@NullMarked
package io.github.openshell4j.processor;

import org.jspecify.annotations.NullMarked;
