/** Whether OpenShell would load a policy, and what in it loads but cannot do what its author meant. */
@NullMarked
package io.github.openshell4j.core.validation;

import org.jspecify.annotations.NullMarked;
