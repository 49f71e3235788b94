package dev.badak.node.host;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.node.encoding.Utf8;
import dev.badak.node.error.Errno;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Standard output or standard error. Only a {@link BurstStream} holds anything back, so the two
 * stay in order and a program that ends has lost nothing.
 */
public final class Output {
  private final OutputStream sink;
  private @Nullable JsObject stream;
  private Object originalWrite = UNDEFINED;
  private Object originalSend = UNDEFINED;
  private @Nullable JsObject state;
  private long bytesWritten;

  public Output(OutputStream sink) {
    this.sink = sink;
  }

  public void write(String text) {
    write(Utf8.encode(text));
  }

  /** Throws {@link Exit} if nothing more can be written: quietly, if the reader has left. */
  public void write(byte[] bytes) {
    try {
      write(bytes, 0, bytes.length);
    } catch (IOException failure) {
      throw exitFor(failure);
    }
  }

  /** For a caller that reports a failure itself. */
  public void write(byte[] bytes, int offset, int length) throws IOException {
    sink.write(bytes, offset, length);
    bytesWritten += length;
  }

  /** Precedes anything by which another process could tell that output is being held back. */
  public void flush() {
    if (sink instanceof BurstStream burst) {
      burst.flush();
    }
  }

  /** What ends a program whose output has failed. */
  public static Exit exitFor(IOException failure) {
    return Errno.of(failure) == Errno.EPIPE
        ? new Exit(0, null)
        : new Exit(Exit.FAILURE, "cannot write the output: " + failure.getMessage());
  }

  /** The object by which scripts know this output, once one has asked for it. */
  public @Nullable JsObject stream() {
    return stream;
  }

  public void exposeAs(JsObject stream) {
    this.stream = stream;
    this.originalWrite = stream.get("write");
  }

  /** For an object that may hold text back, so that nothing must be written past it. */
  public void routeThrough(JsObject stream) {
    this.stream = stream;
  }

  /** Notes that the object now has a state, and so can be corked, ended or listened to. */
  public void streamCompleted() {
    JsObject socket = requireNonNull(stream);
    state = (JsObject) socket.get("_writableState");
    originalSend = socket.get("_write");
  }

  /** Writes through that object, unless that could make no difference. */
  public void writeAsScript(String text) {
    if (stream == null || !(stream.get("write") instanceof JsFunction write)) {
      write(text);
    } else if (write != originalWrite || !writePastStream(text)) {
      write.call(stream, text);
    }
  }

  /** False if the object must do it: its state matters, or it may have to tell of a failure. */
  public boolean writePastStream(String text) {
    if (state == null) {
      write(text);
      return true;
    }
    boolean isPlain =
        state.get("corked").equals(0)
            && state.get("ending").equals(false)
            && state.get("errored") == NULL
            && state.get("defaultEncoding").equals("utf8")
            && requireNonNull(stream).get("_write") == originalSend;
    try {
      if (isPlain) {
        byte[] bytes = Utf8.encode(text);
        write(bytes, 0, bytes.length);
      }
      return isPlain;
    } catch (IOException failure) {
      return false;
    }
  }

  public long bytesWritten() {
    return bytesWritten;
  }
}
