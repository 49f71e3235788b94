/** The {@code fs} module. An operation is written once, and has three forms. */
@NullMarked
package dev.badak.node.fs;

import org.jspecify.annotations.NullMarked;
