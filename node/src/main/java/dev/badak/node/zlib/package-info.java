/** The compression formats of {@code zlib}. */
@NullMarked
package dev.badak.node.zlib;

import org.jspecify.annotations.NullMarked;
