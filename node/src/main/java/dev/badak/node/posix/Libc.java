package dev.badak.node.posix;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.runtime.interrupt.StackRoom;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Calls any function of the C library that takes up to six integers or pointers.
 *
 * <pre>
 * try (Arena arena = Arena.ofConfined()) {
 *   int fd = Libc.check("open", Libc.call("open", Libc.string(arena, name), O_RDONLY));
 * }
 * </pre>
 *
 * <p>Linking is what costs, tens of milliseconds for each signature, so all functions share one.
 * That is sound on the platforms that {@link Platform} accepts: the six arguments travel in
 * registers, variadic or not, and a function ignores those that it does not declare. Elsewhere
 * every call fails with {@code ENOSYS}.
 *
 * <p>Nothing is linked until the first call, which must stay off the path to a script's start.
 */
@SuppressWarnings("restricted")
public final class Libc {
  private static final int ARGUMENTS = 6;
  private static final Map<String, MemorySegment> ADDRESSES = new ConcurrentHashMap<>();

  private Libc() {}

  /** For a function that returns an {@code int}. A result of -1 becomes the negated errno. */
  public static int call(String function, long... arguments) {
    int result = (int) callRaw(function, arguments);
    return result == -1 ? -errno() : result;
  }

  /** The same for a function that returns a {@code long}, {@code ssize_t} or {@code off_t}. */
  public static long callLong(String function, long... arguments) {
    long result = callRaw(function, arguments);
    return result == -1 ? -errno() : result;
  }

  /** For a function that returns a pointer. Null becomes the negated errno. */
  public static long callPointer(String function, long... arguments) {
    long result = callRaw(function, arguments);
    return result == 0 || result == -1 ? -errno() : result;
  }

  /** The result register as it is. Its upper half is noise if the function returns an int. */
  public static long callRaw(String function, long... arguments) {
    MemorySegment address = addressOf(function);
    if (address.address() == 0) {
      return -Errno.ENOSYS.number;
    }
    long[] a = Arrays.copyOf(arguments, ARGUMENTS);
    try {
      return (long)
          Stub.HANDLE.invokeExact(
              address, Stub.STATE.get().memory, a[0], a[1], a[2], a[3], a[4], a[5]);
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable impossible) {
      throw new AssertionError(impossible);
    }
  }

  /** Whether this system's library has the function. */
  public static boolean has(String function) {
    return addressOf(function).address() != 0;
  }

  private static MemorySegment addressOf(String function) {
    MemorySegment address = ADDRESSES.get(function);
    if (address == null) {
      // The first look-up also links, which must not stop halfway.
      StackRoom.ensureAmple();
      address = Platform.IS_SUPPORTED ? Stub.find(function) : MemorySegment.NULL;
      ADDRESSES.put(function, address);
    }
    return address;
  }

  /** The errno after this thread's last call. */
  public static int errno() {
    return Stub.STATE.get().bytes.getInt(0);
  }

  /** Throws if the result is a negated errno, and otherwise returns it. */
  public static int check(String syscall, int result) throws SystemException {
    return (int) check(syscall, (long) result);
  }

  public static long check(String syscall, long result) throws SystemException {
    if (result < 0) {
      throw new SystemException(result, syscall);
    }
    return result;
  }

  /** The address of a C string that lives as long as the arena. */
  public static long string(Arena arena, String text) {
    return string(arena, text.getBytes(UTF_8));
  }

  public static long string(Arena arena, byte[] text) {
    MemorySegment memory = arena.allocate(text.length + 1L);
    memory.asByteBuffer().put(text);
    return memory.address();
  }

  /** The address of a null-terminated array of C strings, such as {@code argv}. */
  public static long strings(Arena arena, List<String> texts) {
    MemorySegment array = arena.allocate((texts.size() + 1L) * Long.BYTES, Long.BYTES);
    ByteBuffer addresses = fields(array);
    for (String text : texts) {
      addresses.putLong(string(arena, text));
    }
    return array.address();
  }

  /**
   * The fields of a structure, in the machine's byte order. A segment's own accessors would each
   * cost milliseconds to link.
   */
  public static ByteBuffer fields(MemorySegment memory) {
    return memory.asByteBuffer().order(ByteOrder.nativeOrder());
  }

  /** The same for memory that the library owns. */
  public static ByteBuffer fields(long address, long size) {
    return fields(MemorySegment.ofAddress(address).reinterpret(size));
  }

  /** A copy of the C string at an address. */
  public static byte[] bytesAt(long address) {
    return bytesAt(fields(address, Integer.MAX_VALUE / 2), 0);
  }

  /** A copy of the C string inside a structure. */
  public static byte[] bytesAt(ByteBuffer fields, int offset) {
    int end = offset;
    while (end < fields.limit() && fields.get(end) != 0) {
      end++;
    }
    byte[] text = new byte[end - offset];
    fields.get(offset, text);
    return text;
  }

  /** Where a call leaves its errno, before the JVM's own calls can change it. */
  private static final class CallState {
    final MemorySegment memory = Arena.ofAuto().allocate(Linker.Option.captureStateLayout());
    final ByteBuffer bytes = fields(memory);
  }

  /** Loaded, and so linked, by the first call. */
  private static final class Stub {
    static final MethodHandle HANDLE =
        Linker.nativeLinker()
            .downcallHandle(
                FunctionDescriptor.of(
                    JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG),
                Linker.Option.captureCallState("errno"),
                Linker.Option.firstVariadicArg(1));

    static final ThreadLocal<CallState> STATE = ThreadLocal.withInitial(CallState::new);

    static MemorySegment find(String function) {
      return Linker.nativeLinker().defaultLookup().find(function).orElse(MemorySegment.NULL);
    }
  }
}
