package dev.badak.node.zlib;

import static dev.badak.node.zlib.GzipHeader.require;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** Decompresses with the JDK's {@link Inflater}, which knows zlib's wrapper but not gzip's. */
final class Inflating implements Codec {
  private enum Stage {
    START,
    HEADER,
    BODY,
    TRAILER,
    /** A gzip member has ended, and another may follow. */
    BETWEEN,
    END
  }

  private final byte[] dictionary;
  private final CRC32 checksum = new CRC32();
  private final ByteBuffer trailer = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
  private Wrapper wrapper;
  private Stage stage = Stage.START;
  private GzipHeader header = new GzipHeader();
  private @Nullable Inflater inflater;

  Inflating(Wrapper wrapper, byte[] dictionary) {
    this.wrapper = wrapper;
    this.dictionary = dictionary;
  }

  @Override
  public void process(ByteBuffer input, ByteBuffer output, Flush flush) throws Failure {
    for (Stage next = step(input, output); next != stage; next = step(input, output)) {
      stage = next;
    }
    boolean isComplete = stage == Stage.END || stage == Stage.BETWEEN;
    if (flush == Flush.FINISH && output.hasRemaining() && !isComplete) {
      throw Failure.truncated();
    }
  }

  /** Returns the same stage if it needs more input or more room. */
  private Stage step(ByteBuffer input, ByteBuffer output) throws Failure {
    return switch (stage) {
      case START, BETWEEN -> input.hasRemaining() ? begin(input.get(input.position())) : stage;
      case HEADER -> header.read(input) ? Stage.BODY : stage;
      case BODY -> inflate(input, output);
      case TRAILER -> checkTrailer(input);
      case END -> stage;
    };
  }

  private Stage begin(byte first) {
    if (stage == Stage.BETWEEN && first == 0) {
      return Stage.END; // Archives are often padded with zeros.
    } else if (wrapper == Wrapper.EITHER) {
      wrapper = first == GzipHeader.FIRST_BYTE ? Wrapper.GZIP : Wrapper.ZLIB;
    }
    close();
    inflater = new Inflater(/* nowrap= */ wrapper != Wrapper.ZLIB);
    if (wrapper == Wrapper.RAW && dictionary.length > 0) {
      inflater.setDictionary(dictionary);
    }
    header = new GzipHeader();
    checksum.reset();
    trailer.clear();
    return wrapper == Wrapper.GZIP ? Stage.HEADER : Stage.BODY;
  }

  private Stage inflate(ByteBuffer input, ByteBuffer output) throws Failure {
    Inflater body = requireNonNull(inflater);
    int start = output.position();
    body.setInput(input);
    try {
      body.inflate(output);
      if (body.needsDictionary()) {
        supplyDictionary(body);
        body.inflate(output);
      }
    } catch (DataFormatException corrupt) {
      throw Failure.corrupt(requireNonNullElse(corrupt.getMessage(), "invalid data"));
    }
    if (wrapper != Wrapper.GZIP) {
      return body.finished() ? Stage.END : Stage.BODY;
    }
    checksum.update(output.slice(start, output.position() - start));
    return body.finished() ? Stage.TRAILER : Stage.BODY;
  }

  private void supplyDictionary(Inflater body) throws Failure {
    try {
      body.setDictionary(dictionary);
    } catch (IllegalArgumentException wrong) {
      String problem = dictionary.length == 0 ? "Missing dictionary" : "Bad dictionary";
      throw new Failure(problem, "Z_NEED_DICT", 2);
    }
  }

  private Stage checkTrailer(ByteBuffer input) throws Failure {
    Codec.transfer(input, trailer);
    if (trailer.hasRemaining()) {
      return Stage.TRAILER;
    }
    long length = requireNonNull(inflater).getBytesWritten();
    require(trailer.getInt(0) == (int) checksum.getValue(), "incorrect data check");
    require(trailer.getInt(4) == (int) length, "incorrect length check");
    return Stage.BETWEEN;
  }

  @Override
  public void close() {
    if (inflater != null) {
      inflater.end();
    }
  }
}
