/**
 * OpenShell's policy schema, version 1, as values. An absent string is empty and an absent list has no items; a field
 * is nullable only where leaving it out differs from every value that can be written. Where each part came from is
 * kept beside the policy, in {@link io.github.openshell4j.core.policy.Origins}, so that equality ignores it.
 */
@NullMarked
package io.github.openshell4j.core.policy;

import org.jspecify.annotations.NullMarked;
