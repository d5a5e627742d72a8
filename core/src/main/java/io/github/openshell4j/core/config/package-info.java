/** The settings of {@code openshell-annotate.toml}. */
@NullMarked
package io.github.openshell4j.core.config;

import org.jspecify.annotations.NullMarked;
