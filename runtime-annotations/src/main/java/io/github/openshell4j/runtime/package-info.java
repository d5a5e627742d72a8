/** Makes a JVM work inside an OpenShell sandbox. */
@NullMarked
package io.github.openshell4j.runtime;

import org.jspecify.annotations.NullMarked;
