/** The ECMAScript built-ins. See docs/builtins.md. */
@NullMarked
package dev.badak.stdlib;

import org.jspecify.annotations.NullMarked;
