/** Tests of the project as a whole. */
@NullMarked
package dev.badak.checks;

import org.jspecify.annotations.NullMarked;
