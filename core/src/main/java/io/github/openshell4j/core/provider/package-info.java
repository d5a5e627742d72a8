/** The credentials that code reads, and the OpenShell providers that supply them. No value is ever read. */
@NullMarked
package io.github.openshell4j.core.provider;

import org.jspecify.annotations.NullMarked;
