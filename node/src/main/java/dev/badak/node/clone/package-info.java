/** Values as bytes in V8's wire format, for {@code structuredClone} and the module {@code v8}. */
@NullMarked
package dev.badak.node.clone;

import org.jspecify.annotations.NullMarked;
