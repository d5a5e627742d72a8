/** Reads sandbox logs, in OpenShell's shorthand or as OCSF JSON Lines, as a stream of network events. */
@NullMarked
package io.github.openshell4j.cli.logs.event;

import org.jspecify.annotations.NullMarked;
