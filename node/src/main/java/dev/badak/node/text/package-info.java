/** Text for terminals, files of variables, and the decoders that work on pieces of a stream. */
@NullMarked
package dev.badak.node.text;

import org.jspecify.annotations.NullMarked;
