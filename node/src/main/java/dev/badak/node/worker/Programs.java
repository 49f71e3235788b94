package dev.badak.node.worker;

import dev.badak.node.host.Exit;
import dev.badak.node.host.Invocation;
import dev.badak.runtime.object.Realm;
import java.util.function.Consumer;

/** How a worker's code is run. Every main agent has one attached, under this class. */
public interface Programs {
  /**
   * Reads the flags among the arguments and in {@code NODE_OPTIONS}, and throws {@link Exit} if a
   * worker cannot have them.
   *
   * @return what the new thread runs: it makes a host and calls {@link WorkerThread#supervise}
   */
  Consumer<WorkerThread> prepare(Realm parent, Invocation flags);
}
