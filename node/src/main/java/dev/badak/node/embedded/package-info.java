/** Node's API for a context of the Java API, rather than for the command. */
@NullMarked
package dev.badak.node.embedded;

import org.jspecify.annotations.NullMarked;
