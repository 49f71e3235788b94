package dev.badak.node.host;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.encoding.Utf8;
import dev.badak.node.error.Errno;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Standard output or standard error. Nothing is buffered, so the two stay in order and a program
 * that ends, however it does, has lost nothing.
 */
public final class Output {
  /** Whether {@link #stream} has a state of its own, and so can be corked, ended or listened to. */
  public boolean isFullStream;

  private final OutputStream sink;
  private @Nullable JsObject stream;
  private Object originalWrite = UNDEFINED;

  public Output(OutputStream sink) {
    this.sink = sink;
  }

  public void write(String text) {
    write(Utf8.encode(text));
  }

  /** Throws {@link Exit} if nothing more can be written: quietly, if the reader has left. */
  public void write(byte[] bytes) {
    try {
      sink.write(bytes);
    } catch (IOException failure) {
      throw exitFor(failure);
    }
  }

  /** For a caller that reports a failure itself. */
  public void write(byte[] bytes, int offset, int length) throws IOException {
    sink.write(bytes, offset, length);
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

  /**
   * Writes through that object if that could make a difference: a script has replaced its {@code
   * write} to capture the text, has corked it, or may want to hear that the write failed.
   */
  public void writeAsScript(String text) {
    if (stream == null || !(stream.get("write") instanceof JsFunction write)) {
      write(text);
    } else if (write != originalWrite
        || (isFullStream && !stream.get("writableCorked").equals(0))) {
      write.call(stream, text);
    } else if (!isFullStream) {
      write(text);
    } else {
      try {
        sink.write(Utf8.encode(text));
      } catch (IOException failure) {
        write.call(stream, text);
      }
    }
  }
}
