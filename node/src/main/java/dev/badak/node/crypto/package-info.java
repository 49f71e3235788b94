/** Digests, key derivation and random bytes, on the JDK. */
@NullMarked
package dev.badak.node.crypto;

import org.jspecify.annotations.NullMarked;
