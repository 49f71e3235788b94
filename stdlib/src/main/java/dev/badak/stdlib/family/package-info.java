/** What the groups of built-ins have in common. */
@NullMarked
package dev.badak.stdlib.family;

import org.jspecify.annotations.NullMarked;
