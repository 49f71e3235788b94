/** Weak collections, weak references and finalization, on top of the JVM's collector. */
@NullMarked
package dev.badak.stdlib.weak;

import org.jspecify.annotations.NullMarked;
