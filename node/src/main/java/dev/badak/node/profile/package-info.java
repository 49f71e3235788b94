/** The sampling profiler, and the file that it writes for Chrome's DevTools. */
@NullMarked
package dev.badak.node.profile;

import org.jspecify.annotations.NullMarked;
