/** The {@code os} module. What Linux publishes as a file is read from there. */
@NullMarked
package dev.badak.node.os;

import org.jspecify.annotations.NullMarked;
