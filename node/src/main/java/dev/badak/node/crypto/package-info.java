/**
 * What {@code crypto}'s JavaScript calls. The packages below do the work and know no scripts; they
 * use the JDK where it will do, and keep Bouncy Castle in classes that load only when it is needed.
 */
@NullMarked
package dev.badak.node.crypto;

import org.jspecify.annotations.NullMarked;
