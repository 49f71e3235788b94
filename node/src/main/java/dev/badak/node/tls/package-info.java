/**
 * TLS on the JDK's {@code SSLEngine}. Nothing here does I/O: the JavaScript side gives a connection
 * the bytes that arrive and sends those that it produces, so any duplex stream can carry it.
 */
@NullMarked
package dev.badak.node.tls;

import org.jspecify.annotations.NullMarked;
