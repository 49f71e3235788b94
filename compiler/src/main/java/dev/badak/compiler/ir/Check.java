package dev.badak.compiler.ir;

import org.jspecify.annotations.Nullable;

/**
 * What happens if a guess is wrong.
 *
 * @param learn is run on the JavaScript thread when it is, to keep the next compilation from making
 *     the same guess; null if the guess is not to blame
 */
public record Check(FrameState state, Origin origin, String reason, @Nullable Runnable learn) {}
