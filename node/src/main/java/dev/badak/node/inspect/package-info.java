/** Values as text for people, laid out as Node's {@code util.inspect} lays them out. */
@NullMarked
package dev.badak.node.inspect;

import org.jspecify.annotations.NullMarked;
