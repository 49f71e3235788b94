/** Objects that stand in for another: bound functions and proxies. */
@NullMarked
package dev.badak.runtime.exotic;

import org.jspecify.annotations.NullMarked;
