package dev.badak.node.worker;

import dev.badak.node.host.Exit;
import dev.badak.node.host.Invocation;
import dev.badak.runtime.object.Realm;
import java.util.function.Consumer;

/** How the command runs a worker's code. It attaches one to the main agent, under this class. */
public interface Programs {
  /**
   * Reads the flags among the arguments and in {@code NODE_OPTIONS}, and throws {@link Exit} if a
   * worker cannot have them.
   *
   * @return what the new thread runs: it makes a host and calls {@link WorkerThread#supervise}
   */
  Consumer<WorkerThread> prepare(Realm parent, Invocation flags);
}
