/** Finds the access in JavaScript, TypeScript, Python, Go and shell code with tree-sitter, for lint to judge. */
@NullMarked
package io.github.openshell4j.cli.detect;

import org.jspecify.annotations.NullMarked;
