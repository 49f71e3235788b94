/** Facts that caches and compiled code rely on until they are told otherwise. */
@NullMarked
package dev.badak.runtime.speculation;

import org.jspecify.annotations.NullMarked;
