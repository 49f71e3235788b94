/** CommonJS modules: finding, wrapping, running and caching them. */
@NullMarked
package dev.badak.node.loader;

import org.jspecify.annotations.NullMarked;
