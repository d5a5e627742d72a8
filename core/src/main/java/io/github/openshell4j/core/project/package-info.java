/** The one way from a directory to its policy, which the processor, the JUnit extension and the command line share. */
@NullMarked
package io.github.openshell4j.core.project;

import org.jspecify.annotations.NullMarked;
