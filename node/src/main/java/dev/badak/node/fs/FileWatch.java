package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.error.SystemException;
import dev.badak.node.host.Host;
import dev.badak.node.posix.Platform;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.loop.Handle;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One watch of a file or a directory. Its listener gets {@code 'rename'} or {@code 'change'}; the
 * bytes of an entry's name, or undefined for the watched file itself; and whether a directory has
 * come or gone.
 */
final class FileWatch extends Handle {
  private static final int CHANGES = 0x6;
  private static final int COMINGS_AND_GOINGS = 0x3C0;
  private static final int SELF_REMOVED_OR_MOVED = 0xC00;
  private static final int IS_DIRECTORY = 0x4000_0000;

  static final int EVENTS = CHANGES | COMINGS_AND_GOINGS | SELF_REMOVED_OR_MOVED;

  private final Realm realm;
  private final FileWatches watches;
  private final JsFunction listener;
  private final @Nullable AsyncContext context;
  private final int id;

  private FileWatch(Realm realm, FilePath path, JsFunction listener) throws SystemException {
    super(Host.of(realm).loop());
    this.realm = realm;
    this.listener = listener;
    this.context = realm.agent.context;
    this.watches = FileWatches.of(realm);
    this.id = watches.add(path, this);
    setActive(true);
  }

  /** Gives an object with the methods {@code close} and {@code setReferenced}. */
  static JsObject start(Realm realm, FilePath path, JsFunction listener) {
    Platform.require("fs.watch");
    FileWatch watch;
    try {
      watch = new FileWatch(realm, path, listener);
    } catch (SystemException failure) {
      JsObject error = failure.at(path.name()).toError(realm);
      error.put("filename", path.name());
      throw new JsException(error);
    }
    JsObject controls = realm.newObject();
    controls.put("close", control(realm, _ -> watch.close()));
    controls.put("setReferenced", control(realm, watch::setReferenced));
    return controls;
  }

  private static JsFunction control(Realm realm, Consumer<Object> action) {
    NativeClosure.Body body =
        (_, values) -> {
          action.accept(Code.arg(values, 0));
          return UNDEFINED;
        };
    return NativeClosure.create(realm, "", 0, body);
  }

  private void setReferenced(Object isReferenced) {
    if (Conversions.toBoolean(isReferenced)) {
      ref();
    } else {
      unref();
    }
  }

  void report(int mask, byte[] name) {
    if (isActive()) {
      realm.agent.resume(context);
      Host.of(realm)
          .runCallback(
              listener,
              UNDEFINED,
              (mask & ~CHANGES) == 0 ? "change" : "rename",
              name.length == 0 ? UNDEFINED : Buffers.of(realm).wrap(name.clone()),
              (mask & IS_DIRECTORY) != 0 && (mask & COMINGS_AND_GOINGS) != 0);
    }
  }

  @Override
  public void stop() {
    if (isActive()) {
      setActive(false);
      watches.remove(id, this);
    }
  }
}
