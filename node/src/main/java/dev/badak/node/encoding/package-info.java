/** Text to bytes and back, in Node's encodings. */
@NullMarked
package dev.badak.node.encoding;

import org.jspecify.annotations.NullMarked;
