/**
 * The {@code fs} module. Each {@link dev.badak.node.fs.Operation} is written once and has three
 * forms: blocking, with a callback, and with a promise.
 *
 * <p>Operations are calls to the C library. Linking to it takes longer than a short script runs, so
 * the commonest operations go through the JDK whenever that gives the same answer.
 */
@NullMarked
package dev.badak.node.fs;

import org.jspecify.annotations.NullMarked;
