/** The flags that write an engine's events out: as text, JSON lines or Flight Recorder events. */
@NullMarked
package dev.badak.node.trace;

import org.jspecify.annotations.NullMarked;
