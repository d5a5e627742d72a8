/** Compares a log's events with a project's declarations, and works out what to declare or to fix. */
@NullMarked
package io.github.openshell4j.cli.logs.advice;

import org.jspecify.annotations.NullMarked;
