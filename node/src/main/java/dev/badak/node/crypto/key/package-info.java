/** Asymmetric keys: their kinds, their file formats and their generation. */
@NullMarked
package dev.badak.node.crypto.key;

import org.jspecify.annotations.NullMarked;
