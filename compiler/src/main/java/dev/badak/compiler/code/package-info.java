/**
 * What compiled code needs while it runs: its base class, its way back to the interpreter, and
 * small fast paths.
 */
@NullMarked
package dev.badak.compiler.code;

import org.jspecify.annotations.NullMarked;
