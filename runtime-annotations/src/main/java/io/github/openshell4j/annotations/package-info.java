/** Declares, beside the code that needs it, what an application may do in its OpenShell sandbox. */
@NullMarked
package io.github.openshell4j.annotations;

import org.jspecify.annotations.NullMarked;
