/** The names under which programs find Node's API: its globals and built-in modules. */
@NullMarked
package dev.badak.node.api;

import org.jspecify.annotations.NullMarked;
