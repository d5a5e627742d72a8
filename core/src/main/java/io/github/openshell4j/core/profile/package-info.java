/** Provider profiles: which variables a kind of credential fills, and the access that attaching it adds. */
@NullMarked
package io.github.openshell4j.core.profile;

import org.jspecify.annotations.NullMarked;
