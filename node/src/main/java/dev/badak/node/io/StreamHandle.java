package dev.badak.node.io;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.buffer.ByteRange;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Call;
import dev.badak.node.host.Host;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.family.Family;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code net.Socket} reads and writes through. Each kind of connection is a subclass.
 *
 * <p>A status is 0 for success or a negated errno. The socket sets {@code onread(status, buffer)},
 * which gets a status of 0 and no buffer at the end of the input, and {@code onwrite(status)}.
 */
public abstract class StreamHandle extends JsObject {
  /** The status of a write that will end with {@code onwrite}. No other may start before that. */
  public static final int PENDING = 1;

  /** Takes a handle's input in place of {@code onread}, as a parser or a cipher does. */
  public interface Reader {
    /**
     * Runs as a callback of the loop does, so it may call JavaScript. The array is good only until
     * this returns. The end of the input, and errors, still go to {@code onread}.
     */
    void read(byte[] bytes, int offset, int length);
  }

  protected final Realm realm;
  protected final Host host;
  protected final int descriptor;
  private @Nullable AsyncContext context;
  private @Nullable AsyncContext writeContext;
  private @Nullable Reader reader;
  private boolean isClosed;
  private long bytesRead;
  private long bytesWritten;

  protected StreamHandle(Realm realm, int descriptor) {
    this(realm, prototype(realm), descriptor);
  }

  /** For a subclass with more methods, whose prototype inherits from {@link #prototype}. */
  protected StreamHandle(Realm realm, JsObject prototype, int descriptor) {
    super(prototype);
    this.realm = realm;
    this.host = Host.of(realm);
    this.context = realm.agent.context;
    this.descriptor = descriptor;
  }

  public static JsObject prototype(Realm realm) {
    return Methods.of(realm).prototype;
  }

  /** Null gives the input back to {@code onread}. */
  public final void divert(@Nullable Reader newReader) {
    reader = newReader;
  }

  /** Gives a status, as {@code write} does. The bytes must not change while it is pending. */
  public final int send(byte[] bytes, int offset, int length) {
    if (isClosed) {
      return -Errno.EBADF.number;
    }
    bytesWritten += length;
    return noteWrite(write(bytes, offset, length));
  }

  private int noteWrite(int status) {
    if (status == PENDING) {
      writeContext = realm.agent.context;
    }
    return status;
  }

  protected final boolean isClosed() {
    return isClosed;
  }

  /** Negative if there is none. */
  protected int currentDescriptor() {
    return descriptor;
  }

  protected int startReading() {
    return -Errno.ENOTCONN.number;
  }

  protected void stopReading() {}

  protected int write(byte[] bytes, int offset, int length) {
    return -Errno.EBADF.number;
  }

  /** Writes several pieces, which have so many bytes in all, as one. */
  protected int write(ByteBuffer[] pieces, long length) {
    ByteBuffer whole = ByteBuffer.wrap(JsArrayBuffer.allocate(length));
    for (ByteBuffer piece : pieces) {
      whole.put(piece);
    }
    return write(whole.array(), 0, whole.position());
  }

  /** The bytes of the pending write that the system has yet to take. */
  protected long unwrittenBytes() {
    return 0;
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
    deliver(bytes, bytes.length);
  }

  /** Unless it {@link #isDiverted}, the array is given away. */
  protected final void deliver(byte[] bytes, int count) {
    bytesRead += count;
    Reader current = reader;
    if (current == null) {
      callBack("onread", 0, Buffers.of(realm).wrap(bytes));
    } else {
      realm.agent.resume(context);
      host.enter(() -> current.read(bytes, 0, count));
    }
  }

  protected final boolean isDiverted() {
    return reader != null;
  }

  protected final void endInput(int status) {
    stopReading();
    callBack("onread", status);
  }

  protected final void endWrite(int status) {
    AsyncContext writers = writeContext;
    writeContext = null;
    callBackIn(writers, "onwrite", status);
  }

  protected final void callBack(String name, Object... arguments) {
    callBackIn(context, name, arguments);
  }

  private void callBackIn(@Nullable AsyncContext chosen, String name, Object... arguments) {
    if (get(name) instanceof JsFunction callback) {
      host.enter(new Call(callback, this, arguments, chosen));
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
    ByteBuffer bytes = bytesOf(chunk, encoding);
    return cast(self)
        .send(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
  }

  /** Takes an array in which each chunk is followed by its encoding. */
  @Builtin(name = "writev", length = 1)
  static int writeChunks(Realm realm, Object self, Object chunks) {
    StreamHandle handle = cast(self);
    JsArray list = Family.receiver(chunks, JsArray.class, "writev");
    ByteBuffer[] pieces = new ByteBuffer[list.length / 2];
    long length = 0;
    for (int i = 0; i < pieces.length; i++) {
      pieces[i] = bytesOf(list.get(2L * i), list.get(2L * i + 1));
      length += pieces[i].remaining();
    }
    if (handle.isClosed) {
      return -Errno.EBADF.number;
    }
    handle.bytesWritten += length;
    return handle.noteWrite(handle.write(pieces, length));
  }

  /** A view's own bytes where that is possible, and otherwise a copy. */
  protected static ByteBuffer bytesOf(Object chunk, Object encoding) {
    if (chunk instanceof BufferView view) {
      ByteRange range = ByteRange.of(view);
      return ByteBuffer.wrap(range.bytes, range.start, range.length());
    }
    Encoding chosen =
        encoding.equals("utf8") || encoding.equals("buffer")
            ? Encoding.UTF8
            : encoding.equals("latin1") ? Encoding.LATIN1 : Encoding.of(encoding);
    return ByteBuffer.wrap(chosen.toBytes(NodeErrors.requireString("chunk", chunk)));
  }

  /** From now on it calls back in the caller's async context: for a socket that is used again. */
  @Builtin(name = "adoptContext")
  static void adoptContext(Realm realm, Object self) {
    cast(self).context = realm.agent.context;
  }

  @Builtin(name = "bytesRead", kind = Builtin.Kind.GETTER)
  static Object bytesRead(Realm realm, Object self) {
    return self instanceof StreamHandle handle ? Numbers.box(handle.bytesRead) : UNDEFINED;
  }

  @Builtin(name = "writeQueueSize", kind = Builtin.Kind.GETTER)
  static Object writeQueueSize(Realm realm, Object self) {
    return self instanceof StreamHandle handle ? Numbers.box(handle.unwrittenBytes()) : UNDEFINED;
  }

  @Builtin(name = "bytesWritten", kind = Builtin.Kind.GETTER)
  static Object bytesWritten(Realm realm, Object self) {
    return self instanceof StreamHandle handle ? Numbers.box(handle.totalWritten()) : UNDEFINED;
  }

  @Builtin(name = "fd", kind = Builtin.Kind.GETTER)
  static Object fd(Realm realm, Object self) {
    return self instanceof StreamHandle handle ? handle.currentDescriptor() : UNDEFINED;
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
