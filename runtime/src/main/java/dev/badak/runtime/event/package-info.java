/** The one stream of things an engine did, which traces and tests read. */
@NullMarked
package dev.badak.runtime.event;

import org.jspecify.annotations.NullMarked;
