/** TCP, Unix and UDP sockets, which the JavaScript thread polls through Netty. */
@NullMarked
package dev.badak.node.net;

import org.jspecify.annotations.NullMarked;
