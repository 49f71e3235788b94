/** The handles under sockets and the standard streams, and what waits for them to be ready. */
@NullMarked
package dev.badak.node.io;

import org.jspecify.annotations.NullMarked;
