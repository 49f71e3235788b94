package dev.badak.node.profile;

import dev.badak.runtime.event.Location;
import dev.badak.runtime.event.Span;
import org.jspecify.annotations.Nullable;

/**
 * A sample, with the time that it stands for. That of a built-in is its caller's.
 *
 * @param place where the innermost function was, if there was one
 */
public record Slice(Span span, Activity activity, CallNode call, @Nullable Location place) {}
