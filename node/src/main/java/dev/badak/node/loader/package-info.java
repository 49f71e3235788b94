/** CommonJS and ES modules: loading, caching and running them, and each kind's use of the other. */
@NullMarked
package dev.badak.node.loader;

import org.jspecify.annotations.NullMarked;
