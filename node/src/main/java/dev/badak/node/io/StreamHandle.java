package dev.badak.node.io;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.encoding.Utf8;
import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Call;
import dev.badak.node.host.Host;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.family.Family;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code net.Socket} reads and writes through. Each kind of connection is a subclass.
 *
 * <p>A status is 0 for success or a negated errno. The socket sets {@code onread(status, buffer)},
 * which gets a status of 0 and no buffer at the end of the input, and {@code onwrite(status)}.
 */
public abstract class StreamHandle extends JsObject {
  /** The status of a write that will end with {@code onwrite}. No other may start before that. */
  protected static final int PENDING = 1;

  protected final Realm realm;
  protected final Host host;
  protected final int descriptor;
  private final @Nullable AsyncContext context;
  private boolean isClosed;
  private long bytesWritten;

  protected StreamHandle(Realm realm, int descriptor) {
    super(Methods.of(realm).prototype);
    this.realm = realm;
    this.host = Host.of(realm);
    this.context = realm.agent.context;
    this.descriptor = descriptor;
  }

  protected int startReading() {
    return -Errno.ENOTCONN.number;
  }

  protected void stopReading() {}

  protected int write(byte[] bytes, int offset, int length) {
    return -Errno.EBADF.number;
  }

  /** Ends the output. No write is pending. */
  protected int shutDown() {
    return 0;
  }

  /** Neither callback runs after this. */
  protected void close() {
    stopReading();
  }

  /** Whether waiting for input keeps the program alive. A pending write always does. */
  protected void setReferenced(boolean isReferenced) {}

  protected boolean isReferenced() {
    return true;
  }

  /** Whether a write waits until it is complete. */
  protected void setBlocking(boolean isBlocking) {}

  /** The bytes that have been given to it, written or not. */
  protected long totalWritten() {
    return bytesWritten;
  }

  protected final void deliver(byte[] bytes) {
    callBack("onread", 0, Buffers.of(realm).wrap(bytes));
  }

  protected final void endInput(int status) {
    stopReading();
    callBack("onread", status);
  }

  protected final void endWrite(int status) {
    callBack("onwrite", status);
  }

  private void callBack(String name, Object... arguments) {
    if (get(name) instanceof JsFunction callback) {
      host.enter(new Call(callback, this, arguments, context));
    }
  }

  private static StreamHandle cast(Object self) {
    return Family.receiver(self, StreamHandle.class, "handle");
  }

  @Builtin(name = "readStart")
  static int readStart(Realm realm, Object self) {
    return cast(self).isClosed ? -Errno.EINVAL.number : cast(self).startReading();
  }

  @Builtin(name = "readStop")
  static int readStop(Realm realm, Object self) {
    cast(self).stopReading();
    return 0;
  }

  /** Also adds to {@code bytesWritten}. */
  @Builtin(name = "write", length = 2)
  static int writeChunk(Realm realm, Object self, Object chunk, Object encoding) {
    StreamHandle handle = cast(self);
    if (handle.isClosed) {
      return -Errno.EBADF.number;
    } else if (chunk instanceof BufferView view && !view.isOutOfBounds()) {
      handle.bytesWritten += view.byteLength();
      return view.buffer.shared == null
          ? handle.write(view.buffer.bytes(), view.byteOffset, view.byteLength())
          : handle.write(view.copyOfBytes(), 0, view.byteLength());
    }
    String text = NodeErrors.requireString("chunk", chunk);
    byte[] bytes =
        encoding.equals("utf8") ? Utf8.encode(text) : Encoding.of(encoding).toBytes(text);
    handle.bytesWritten += bytes.length;
    return handle.write(bytes, 0, bytes.length);
  }

  @Builtin(name = "bytesWritten", kind = Builtin.Kind.GETTER)
  static Object bytesWritten(Realm realm, Object self) {
    return self instanceof StreamHandle handle ? Numbers.box(handle.totalWritten()) : UNDEFINED;
  }

  @Builtin(name = "fd", kind = Builtin.Kind.GETTER)
  static Object fd(Realm realm, Object self) {
    return self instanceof StreamHandle handle ? handle.descriptor : UNDEFINED;
  }

  @Builtin(name = "shutdown")
  static int shutdown(Realm realm, Object self) {
    return cast(self).isClosed ? 0 : cast(self).shutDown();
  }

  /** The callback runs in the loop's close phase. */
  @Builtin(name = "close", length = 1)
  static void closeHandle(Realm realm, Object self, Object callback) {
    StreamHandle handle = cast(self);
    if (!handle.isClosed) {
      handle.isClosed = true;
      handle.close();
    }
    if (callback instanceof JsFunction function) {
      Call call = new Call(function, Code.NO_ARGUMENTS);
      handle.host.loop().afterClose(() -> handle.host.enter(call));
    }
  }

  @Builtin(name = "ref")
  static void ref(Realm realm, Object self) {
    cast(self).setReferenced(true);
  }

  @Builtin(name = "unref")
  static void unref(Realm realm, Object self) {
    cast(self).setReferenced(false);
  }

  @Builtin(name = "hasRef")
  static boolean hasRef(Realm realm, Object self) {
    return cast(self).isReferenced();
  }

  @Builtin(name = "setBlocking", length = 1)
  static int block(Realm realm, Object self, Object isBlocking) {
    cast(self).setBlocking(Conversions.toBoolean(isBlocking));
    return 0;
  }

  private record Methods(JsObject prototype) {
    static Methods of(Realm realm) {
      Methods known = realm.attachment(Methods.class);
      if (known != null) {
        return known;
      }
      JsObject prototype = realm.newObject();
      StreamHandleTable.install(realm, prototype);
      return realm.attach(Methods.class, new Methods(prototype));
    }
  }
}
