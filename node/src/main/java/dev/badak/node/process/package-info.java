/** The {@code process} object. */
@NullMarked
package dev.badak.node.process;

import org.jspecify.annotations.NullMarked;
