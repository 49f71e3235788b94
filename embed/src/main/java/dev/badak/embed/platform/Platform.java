package dev.badak.embed.platform;

import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.loop.EventLoop;
import org.jspecify.annotations.Nullable;

/** The surroundings of one context. */
public interface Platform {
  /** How a script ended itself, and the value that it left uncaught if that is why. */
  record Ending(int status, @Nullable Object uncaught) {}

  /** It is made at first use. Any thread may ask for it. */
  EventLoop loop();

  /** Whether running the loop might do anything. */
  boolean hasWork();

  /** Runs the microtasks. */
  void drain();

  /** Has the loop run the task and then the microtasks. Any thread may call this. */
  default void post(Runnable task) {
    loop()
        .post(
            () -> {
              task.run();
              drain();
            });
  }

  /** Null unless the platform itself threw it. */
  default @Nullable Ending explain(Termination termination) {
    return null;
  }

  /** Gives up what scripts hold of the system's. */
  default void close() {}
}
