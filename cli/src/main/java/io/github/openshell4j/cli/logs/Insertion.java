package io.github.openshell4j.cli.logs;

import io.github.openshell4j.core.diagnostic.Location;

/**
 * A line that {@code --write} adds.
 *
 * @param location where it stands in the edited file
 * @param comment the line without its indentation
 */
record Insertion(Location location, String comment) {}
