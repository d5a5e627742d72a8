/** The commands that answer questions about one policy: is it valid, what does it allow, and is that enough? */
@NullMarked
package io.github.openshell4j.cli.policy;

import org.jspecify.annotations.NullMarked;
