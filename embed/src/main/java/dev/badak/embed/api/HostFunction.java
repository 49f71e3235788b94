package dev.badak.embed.api;

import org.jspecify.annotations.Nullable;

/** A Java function that takes whatever a script passes. */
@FunctionalInterface
public interface HostFunction {
  /**
   * Runs on the script's thread, and may use its context.
   *
   * @param arguments as many as the script passed
   * @return what to {@linkplain dev.badak.embed.api convert} and give the script
   * @throws Exception which the script sees as an error with the same message
   */
  @Nullable Object call(Value... arguments) throws Exception;
}
