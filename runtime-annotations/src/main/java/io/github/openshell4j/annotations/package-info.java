/** Declares, beside the code that needs it, what an application may do in its OpenShell sandbox. */
package io.github.openshell4j.annotations;
