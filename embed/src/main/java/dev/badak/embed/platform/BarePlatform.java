package dev.badak.embed.platform;

import dev.badak.runtime.loop.EventLoop;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import dev.badak.runtime.object.Realm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The default surroundings: a console and timers, each made at its first use. */
public final class BarePlatform implements Platform {
  private static final List<String> GLOBALS =
      List.of(
          "console",
          "print",
          "setTimeout",
          "setInterval",
          "clearTimeout",
          "clearInterval",
          "queueMicrotask");

  private final Realm realm;
  private final Agent agent;
  private final Appendable output;
  private final Appendable errorOutput;
  private volatile @Nullable EventLoop loop;
  private @Nullable Timers timers;

  public BarePlatform(Realm realm, Appendable output, Appendable errorOutput) {
    this.realm = realm;
    this.agent = realm.agent;
    this.output = output;
    this.errorOutput = errorOutput;
    for (String name : GLOBALS) {
      realm.global.putLazy(name, new Global(name), Attributes.HIDDEN);
    }
  }

  @Override
  public synchronized EventLoop loop() {
    EventLoop made = loop;
    if (made == null) {
      made = new EventLoop();
      loop = made;
    }
    return made;
  }

  @Override
  public boolean hasWork() {
    EventLoop made = loop;
    return made != null && made.isAlive();
  }

  @Override
  public void drain() {
    agent.runJobs();
  }

  private Timers timers() {
    if (timers == null) {
      timers = new Timers(realm, this);
    }
    return timers;
  }

  private final class Global extends LazyValue {
    private final String name;

    Global(String name) {
      this.name = name;
    }

    @Override
    protected JsObject create() {
      return switch (name) {
        case "console" -> Console.create(realm, output, errorOutput);
        case "print" -> Console.print(realm, output);
        case "setTimeout", "setInterval" -> timers().starter(name, name.equals("setInterval"));
        case "queueMicrotask" -> timers().queueMicrotask();
        default -> timers().clearer(name);
      };
    }
  }
}
