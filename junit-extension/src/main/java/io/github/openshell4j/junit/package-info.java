/**
 * Tests for a module's sandbox policy: {@link io.github.openshell4j.junit.VerifyPolicy} checks it against the code and a
 * maximum, and {@link io.github.openshell4j.junit.SandboxPolicy} asserts what it allows.
 */
@NullMarked
package io.github.openshell4j.junit;

import org.jspecify.annotations.NullMarked;
