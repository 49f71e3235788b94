package dev.badak.node.zlib;

import static dev.badak.runtime.object.Code.arg;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.context.Background;
import dev.badak.node.zlib.Codec.Failure;
import dev.badak.node.zlib.Codec.Flush;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Codecs for {@code zlib}'s JavaScript, which has checked the arguments and calls nothing on a
 * handle while a step of it is on the pool. Steps are bounded, so a small input that expands
 * enormously is met by backpressure or by {@code maxOutputLength} before it fills the heap.
 */
public final class ZlibBinding {
  private static final int STEP_SIZE = 64 * 1024;

  private ZlibBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    ZlibBindingTable.install(realm, binding);
    return binding;
  }

  /**
   * Takes a wrapper's name, the window's bits, a level, a strategy, a memory level and a
   * dictionary.
   */
  @Builtin(name = "deflating")
  static Object deflating(Realm realm, Object self, Object[] arguments) {
    return new Handle(
        new Deflating(
            Wrapper.valueOf(Strings.flat(arguments[0])),
            intOf(arguments[1]),
            intOf(arguments[2]),
            intOf(arguments[3]),
            intOf(arguments[4]),
            bytesOf(arg(arguments, 5))));
  }

  @Builtin(name = "inflating")
  static Object inflating(Realm realm, Object self, Object wrapper, Object dictionary) {
    return new Handle(new Inflating(Wrapper.valueOf(Strings.flat(wrapper)), bytesOf(dictionary)));
  }

  @Builtin(name = "brotli")
  static Object brotli(Realm realm, Object self, Object compresses, Object params, Object words) {
    return new Handle(Brotli.open((Boolean) compresses, parametersOf(params), bytesOf(words)));
  }

  /** A negative size is not known. */
  @Builtin(name = "zstdCompressor")
  static Object zstdCompressor(Realm realm, Object self, Object params, Object words, Object size) {
    return new Handle(
        Zstandard.compressor(parametersOf(params), bytesOf(words), (long) Numbers.unbox(size)));
  }

  @Builtin(name = "zstdDecompressor")
  static Object zstdDecompressor(Realm realm, Object self, Object params, Object words) {
    return new Handle(Zstandard.decompressor(parametersOf(params), bytesOf(words)));
  }

  /** From an array in which each parameter's number is followed by its value. */
  private static Map<Integer, Integer> parametersOf(Object array) {
    Object[] numbers = Access.listFromArrayLike(array);
    Map<Integer, Integer> parameters = new TreeMap<>();
    for (int i = 0; i < numbers.length; i += 2) {
      parameters.put(intOf(numbers[i]), intOf(numbers[i + 1]));
    }
    return parameters;
  }

  @Builtin(name = "setParameters")
  static void setParameters(
      Realm realm, Object self, Object handle, Object level, Object strategy) {
    if (((Handle) handle).codec instanceof Deflating deflating) {
      deflating.setParameters(intOf(level), intOf(strategy));
    }
  }

  /** Sets what the next steps work on. */
  @Builtin(name = "feed")
  static void feed(Realm realm, Object self, Object handle, Object input, Object flush) {
    ((Handle) handle).input = ByteBuffer.wrap(bytesOf(input));
    ((Handle) handle).flush = Flush.valueOf(Strings.flat(flush));
  }

  /** Gives {@code {output, unread, hasMore, error}}, to the callback if there is one. */
  @Builtin(name = "step")
  static Object step(Realm realm, Object self, Object handle, Object callback) {
    return Background.run(realm, callback, ((Handle) handle)::step, done -> done.outcome(realm));
  }

  @Builtin(name = "close")
  static void close(Realm realm, Object self, Object handle) {
    ((Handle) handle).codec.close();
  }

  @Builtin(name = "crc32")
  static long crc32(Realm realm, Object self, Object data, Object previous) {
    CRC32 checksum = new CRC32();
    int start = Numbers.toInt32(Numbers.unbox(previous));
    if (start != 0) {
      checksum.update(bytesWithChecksum(start));
    }
    checksum.update(bytesOf(data));
    return checksum.getValue();
  }

  /** The JDK cannot resume a checksum, so this runs one backwards to four bytes that lead to it. */
  private static byte[] bytesWithChecksum(int wanted) {
    int reversedPolynomial = 0xedb88320;
    int state = ~wanted;
    for (int bit = 0; bit < Integer.SIZE; bit++) {
      state = state < 0 ? (state ^ reversedPolynomial) << 1 | 1 : state << 1;
    }
    return ByteBuffer.allocate(Integer.BYTES).putInt(Integer.reverseBytes(~state)).array();
  }

  private static int intOf(Object number) {
    return (int) Numbers.unbox(number);
  }

  private static byte[] bytesOf(Object view) {
    return view instanceof BufferView bytes ? bytes.copyOfBytes() : new byte[0];
  }

  private static final class Handle extends JsObject {
    final Codec codec;
    ByteBuffer input = ByteBuffer.allocate(0);
    Flush flush = Flush.NONE;
    private final byte[] scratch = new byte[STEP_SIZE];
    private final ByteBuffer output = ByteBuffer.wrap(scratch);
    private @Nullable Failure failure;

    Handle(Codec codec) {
      super((JsObject) null);
      this.codec = codec;
    }

    /** Returns itself, for {@link #outcome} to read on the script's thread. */
    Handle step() {
      failure = null;
      try {
        codec.process(input, output.clear(), flush);
      } catch (Failure thrown) {
        failure = thrown;
      }
      return this;
    }

    Object outcome(Realm realm) {
      JsObject step = realm.newObject();
      step.put("output", Buffers.of(realm).wrap(Arrays.copyOf(scratch, output.position())));
      step.put("unread", input.remaining());
      step.put("hasMore", !output.hasRemaining());
      step.put("error", failure == null ? UNDEFINED : errorOf(realm, failure));
      return step;
    }

    private static JsObject errorOf(Realm realm, Failure failure) {
      JsObject error =
          Errors.create(realm, Intrinsic.ERROR_PROTOTYPE, String.valueOf(failure.getMessage()));
      error.put("errno", failure.errno);
      error.put("code", failure.code);
      return error;
    }
  }
}
