/** Digests, HMAC and key derivation. */
@NullMarked
package dev.badak.node.crypto.hash;

import org.jspecify.annotations.NullMarked;
