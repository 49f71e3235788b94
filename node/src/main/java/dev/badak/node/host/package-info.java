/** What a running program has around it: its streams, environment, loop, pool and queues. */
@NullMarked
package dev.badak.node.host;

import org.jspecify.annotations.NullMarked;
