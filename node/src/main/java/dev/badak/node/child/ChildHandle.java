package dev.badak.node.child;

import dev.badak.node.host.Call;
import dev.badak.node.host.Host;
import dev.badak.node.host.Resource;
import dev.badak.node.io.PollSet;
import dev.badak.node.io.Readiness;
import dev.badak.node.io.Watch;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.loop.Handle;
import dev.badak.runtime.loop.Timer;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import org.jspecify.annotations.Nullable;

/** A running child as {@code ChildProcess} holds it. It calls back with the code and the signal. */
final class ChildHandle extends JsObject implements Resource {
  private final Host host;
  private final Child child;
  private final JsFunction onExit;
  private final @Nullable AsyncContext context;
  private final Handle waiting;

  ChildHandle(Realm realm, int pid, JsFunction onExit) {
    super(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE));
    this.host = Host.of(realm);
    this.child = new Child(pid);
    this.onExit = onExit;
    this.context = realm.agent.context;
    if (child.descriptor >= 0) {
      Watch watch =
          Readiness.of(realm).watch(child.descriptor, PollSet.READABLE, true, this::check);
      watch.start();
      waiting = watch;
    } else {
      Timer timer = new Timer(host.loop(), this::check);
      timer.start(Child.CHECK_MILLIS, Child.CHECK_MILLIS);
      waiting = timer;
    }
    ChildHandleTable.install(realm, this);
    host.resources.add(this);
  }

  private void check() {
    if (child.reap()) {
      host.resources.remove(this);
      release();
      host.enter(new Call(onExit, this, new Object[] {child.exitCode(), child.signal()}, context));
    }
  }

  /** The child itself goes on, as it would if Node ended. */
  @Override
  public void release() {
    waiting.close();
    child.forget();
  }

  @Override
  public @Nullable String activeName() {
    return waiting.hasRef() ? "ProcessWrap" : null;
  }

  private static ChildHandle cast(Object self) {
    return Family.receiver(self, ChildHandle.class, "handle");
  }

  @Builtin(name = "kill", length = 1)
  static int kill(Realm realm, Object self, Object signal) {
    return cast(self).child.kill(Conversions.toInt32(signal));
  }

  @Builtin(name = "ref")
  static void ref(Realm realm, Object self) {
    cast(self).waiting.ref();
  }

  @Builtin(name = "unref")
  static void unref(Realm realm, Object self) {
    cast(self).waiting.unref();
  }

  @Builtin(name = "hasRef")
  static boolean hasRef(Realm realm, Object self) {
    return cast(self).waiting.hasRef();
  }
}
