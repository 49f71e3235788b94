package dev.badak.node.cli;

import dev.badak.embed.Engine;
import dev.badak.node.api.NodeApi;
import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Host;
import dev.badak.node.host.Invocation;
import dev.badak.node.trace.Trace;
import dev.badak.node.worker.WorkerThread;
import dev.badak.runtime.object.Realm;
import java.util.function.Consumer;

/** What a worker's thread runs. */
public final class WorkerProgram implements Consumer<WorkerThread> {
  private final CommandLine line;

  /** Throws {@link Exit} if the flags make no sense. */
  public WorkerProgram(Realm parent, Invocation flags) {
    line = new CommandLine(flags, parent.agent.options);
    if (!Flags.of(parent).all(Flag.TITLE).containsAll(line.flags.all(Flag.TITLE))) {
      throw new Exit(Exit.BAD_USAGE, "--title is for the whole process");
    }
    // The heap is the whole JVM's, and the main thread tells of it.
    line.traces.remove(Trace.GC);
    // A worker is told what to run in another way.
    for (Flag flag : Flag.values()) {
      if (!flag.isAllowedInEnvironment()) {
        line.flags.remove(flag);
      }
    }
  }

  @Override
  public void accept(WorkerThread thread) {
    try (Engine engine = new Engine(line.options);
        Host host =
            Host.attach(engine, thread.invocation, new NodeApi(engine), thread.inheritance);
        Watching _ = line.isWatched() ? new Watching(host, line, thread.id) : null) {
      engine.agent().attach(Flags.class, line.flags);

      NodeProgram program = new NodeProgram(host, line);
      thread.supervise(
          host,
          () -> {
            host.enter(() -> program.runAsWorker(thread.brief));
            host.runToEnd();
            program.conclude();
            host.finish();
          });
    }
  }
}
