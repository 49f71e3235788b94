/** The {@code path} module: operations on the text of a path, in POSIX's style or Windows's. */
@NullMarked
package dev.badak.node.path;

import org.jspecify.annotations.NullMarked;
