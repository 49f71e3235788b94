/** Running code in this realm or in new ones, for {@code node:vm} and the REPL. */
@NullMarked
package dev.badak.node.vm;

import org.jspecify.annotations.NullMarked;
