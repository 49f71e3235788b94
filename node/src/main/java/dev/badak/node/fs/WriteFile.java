package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_APPEND;
import static dev.badak.node.posix.Platform.O_CREAT;
import static dev.badak.node.posix.Platform.O_TRUNC;
import static dev.badak.node.posix.Platform.O_WRONLY;
import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.host.Host;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Symbol;
import java.io.IOException;
import java.util.Locale;

/** Writes a whole file, in one trip to the pool. */
final class WriteFile extends Request<Oddball> {
  static final int REPLACE = O_WRONLY | O_CREAT | O_TRUNC;
  static final int APPEND = O_WRONLY | O_CREAT | O_APPEND;

  /** How much is written between looks at the signal. */
  private static final int STEP = 1 << 19;

  final boolean flushes;

  /** Whether the data is an iterable of chunks, which only the promise form takes. */
  final boolean isIterating;

  private final WholeFile file;
  private final Encoding encoding;
  private final Object signal;
  private final Span data;

  WriteFile(Arguments arguments, int usualFlags) {
    FileOptions options = arguments.options(2);
    encoding = options.encodingOrUtf8();
    signal = options.get("signal");
    Object flush = options.get("flush");
    flushes = flush != NULL && Arguments.flag("options.flush", flush);
    Object given = arguments.get(1);
    isIterating = arguments.form == Form.PROMISE && isIterable(given);
    data = Span.ofData("data", isIterating ? "" : given, encoding);
    file =
        new WholeFile(
            arguments,
            Arguments.flags(options.get("flag"), usualFlags),
            Arguments.mode("mode", options.get("mode"), OpenFiles.USUAL_MODE));
    boolean isForScript = arguments.form == Form.PROMISE ? isIterating : flushes;
    cancellation = isForScript ? null : Cancellation.of(arguments, signal);
  }

  private static boolean isIterable(Object value) {
    return value instanceof JsObject object
        && !(object instanceof BufferView)
        && (object.has(Symbol.ITERATOR) || object.has(Symbol.ASYNC_ITERATOR));
  }

  /** Hands the checked call to a function of {@code internal/fs/whole-file}. */
  Object inScript(Arguments arguments, String function, Object callback) {
    Realm realm = arguments.realm;
    JsObject options = realm.newObject();
    options.put("flags", file.flags);
    options.put("mode", Numbers.box(Integer.toUnsignedLong(file.mode)));
    options.put("encoding", encoding.name().toLowerCase(Locale.ROOT));
    options.put("flush", flushes);
    options.put("signal", signal);
    JsObject script = Host.of(realm).parts.get("internal/fs/whole-file");
    return Access.invoke(
        realm, script, function, arguments.get(0), arguments.get(1), options, callback);
  }

  @Override
  Oddball work() throws IOException {
    OpenFile open = file.open("write");
    try {
      for (int done = 0, step; done < data.length && !isCancelled(); done += step) {
        step = Math.min(data.length - done, STEP);
        open.writeAll(data.bytes, data.offset + done, step);
      }
      if (flushes) {
        open.flush();
      }
      return UNDEFINED;
    } finally {
      file.finish(open);
    }
  }

  @Override
  Object toValue(Realm realm, Oddball nothing) {
    return nothing;
  }
}
