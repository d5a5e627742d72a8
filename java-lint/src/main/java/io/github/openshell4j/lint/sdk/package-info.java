/** What lint knows of client libraries, as data that users can extend. */
@NullMarked
package io.github.openshell4j.lint.sdk;

import org.jspecify.annotations.NullMarked;
