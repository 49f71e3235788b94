/** Symmetric ciphers and their modes. */
@NullMarked
package dev.badak.node.crypto.cipher;

import org.jspecify.annotations.NullMarked;
