/** IP addresses as numbers. Parsing them never asks a resolver, which {@code InetAddress} may. */
@NullMarked
package io.github.openshell4j.core.net;

import org.jspecify.annotations.NullMarked;
