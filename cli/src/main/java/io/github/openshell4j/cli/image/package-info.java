/** Advice on the directories of a container image that a policy would leave closed. */
@NullMarked
package io.github.openshell4j.cli.image;

import org.jspecify.annotations.NullMarked;
