package dev.badak.node.embedded;

import dev.badak.embed.Engine;
import dev.badak.embed.platform.NodeProvider;
import dev.badak.embed.platform.Platform;
import dev.badak.node.api.Globals;
import dev.badak.node.api.NodeApi;
import dev.badak.node.cli.WorkerProgram;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Fatal;
import dev.badak.node.host.Host;
import dev.badak.node.host.Invocation;
import dev.badak.node.host.Waits;
import dev.badak.node.loader.Loader;
import dev.badak.node.loader.LooseCode;
import dev.badak.node.worker.Programs;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.loop.EventLoop;
import dev.badak.runtime.object.JsObject;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a context Node's globals, and a {@code require} that starts from the JVM's directory. */
public final class NodeService implements NodeProvider {
  public NodeService() {}

  @Override
  public Platform attach(Engine engine, Appendable output, Appendable errorOutput) {
    Invocation invocation =
        new Invocation(
            List.of(),
            System.getenv(),
            Path.of("").toAbsolutePath(),
            InputStream.nullInputStream(),
            TextSink.of(output),
            TextSink.of(errorOutput));
    Host host = Host.attach(engine, invocation, new NodeApi(engine));
    engine.agent().attach(Flags.class, new Flags());
    engine.agent().attach(Programs.class, WorkerProgram::new);
    Waits.attach(host, /* keepLoopAlive= */ false);
    JsObject global = engine.realm().global;
    new Globals(global, host.parts).install();
    new LooseCode(Loader.attach(host), "[eval]").exposeRequire(global);
    return new NodePlatform(host);
  }

  private record NodePlatform(Host host) implements Platform {
    @Override
    public EventLoop loop() {
      return host.loop();
    }

    @Override
    public boolean hasWork() {
      return loop().isAlive();
    }

    @Override
    public void drain() {
      host.drain();
    }

    @Override
    public @Nullable Ending explain(Termination termination) {
      return termination instanceof Fatal fatal
          ? new Ending(fatal.status(), fatal.thrown())
          : termination instanceof Exit exit ? new Ending(exit.status(), null) : null;
    }

    @Override
    public void close() {
      host.close();
    }
  }
}
