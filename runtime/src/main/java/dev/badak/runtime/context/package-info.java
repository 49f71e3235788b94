/** Values that follow a program from where it starts an operation to where that calls back. */
@NullMarked
package dev.badak.runtime.context;

import org.jspecify.annotations.NullMarked;
