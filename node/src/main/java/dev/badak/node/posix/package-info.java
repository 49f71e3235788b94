/**
 * The operating system, where the JDK hides it: calls to the C library, and the numbers that they
 * take. Nothing here touches a JavaScript object, so any thread may use it.
 */
@NullMarked
package dev.badak.node.posix;

import org.jspecify.annotations.NullMarked;
