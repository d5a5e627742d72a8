/** Strict YAML 1.2, as OpenShell reads it: a located tree, typed access to its fields, and text that is safe to write. */
@NullMarked
package io.github.openshell4j.core.yaml;

import org.jspecify.annotations.NullMarked;
