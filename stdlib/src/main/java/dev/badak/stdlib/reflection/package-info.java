/** {@code Reflect} and {@code Proxy}. */
@NullMarked
package dev.badak.stdlib.reflection;

import org.jspecify.annotations.NullMarked;
