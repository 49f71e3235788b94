/** Shell patterns for paths, as {@code fs.glob} and {@code path.matchesGlob} take them. */
@NullMarked
package dev.badak.node.glob;

import org.jspecify.annotations.NullMarked;
