/** Messages between threads, and within one: the queues, and their delivery by an event loop. */
@NullMarked
package dev.badak.node.port;

import org.jspecify.annotations.NullMarked;
