/** The {@code process} and {@code performance} objects. */
@NullMarked
package dev.badak.node.process;

import org.jspecify.annotations.NullMarked;
