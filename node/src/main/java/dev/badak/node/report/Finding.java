package dev.badak.node.report;

import dev.badak.runtime.event.Location;
import org.jspecify.annotations.Nullable;

/**
 * Something that cost the program time, in plain words. Backticks mark code.
 *
 * @param function the id of the function to show for it, if any, and {@code place} where in it
 */
record Finding(
    String kind,
    double milliseconds,
    String title,
    String detail,
    String advice,
    @Nullable Integer function,
    @Nullable Location place) {}
