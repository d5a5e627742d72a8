/** The access that a Spring Boot application sets up in its properties, with no call in its code. */
@NullMarked
package io.github.openshell4j.lint.spring;

import org.jspecify.annotations.NullMarked;
