package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.AT_FDCWD;
import static dev.badak.node.posix.Platform.AT_SYMLINK_NOFOLLOW;
import static dev.badak.node.posix.Platform.O_RDWR;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.error.SystemException;
import dev.badak.node.posix.Libc;
import dev.badak.runtime.value.Numbers;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/** A file's permissions, owner, times and length. */
final class Metadata {
  private static final long UTIME_NOW = (1 << 30) - 1;
  private static final long UTIME_OMIT = (1 << 30) - 2;
  private static final int TIMESPEC_SIZE = 16;

  /** A call that takes the two times. */
  private interface TimesCall {
    void run(MemorySegment times) throws SystemException;
  }

  private Metadata() {}

  static Request<?> access(Arguments arguments) {
    FilePath path = arguments.path();
    int mode = Arguments.bits(arguments.get(1));
    return Request.of(
        () -> {
          if (mode != 0 || !Exists.test(path)) {
            SystemCalls.call("access", path, mode);
          }
        });
  }

  static Request<?> chmod(Arguments arguments) {
    FilePath path = arguments.path();
    int mode = Arguments.mode("mode", arguments.get(1));
    return Request.of(() -> SystemCalls.call("chmod", path, mode));
  }

  static Request<?> fchmod(Arguments arguments) {
    int mode = Arguments.mode("mode", arguments.get(1));
    FileNumber descriptor = arguments.descriptor();
    return Request.of(() -> SystemCalls.call("fchmod", descriptor.forCall("fchmod"), mode));
  }

  static Request<?> chown(Arguments arguments, String function) {
    FilePath path = arguments.path();
    long user = arguments.owner(1, "uid");
    long group = arguments.owner(2, "gid");
    return Request.of(() -> SystemCalls.call(function, path, user, group));
  }

  static Request<?> fchown(Arguments arguments) {
    long user = arguments.owner(1, "uid");
    long group = arguments.owner(2, "gid");
    FileNumber descriptor = arguments.descriptor();
    return Request.of(() -> SystemCalls.call("fchown", descriptor.forCall("fchown"), user, group));
  }

  static Request<?> flush(Arguments arguments, String function) {
    FileNumber descriptor = arguments.descriptor();
    return Request.of(() -> SystemCalls.call(function, descriptor.forCall(function)));
  }

  static Request<?> truncate(Arguments arguments) {
    long length = length(arguments.get(1));
    FilePath path = arguments.path();
    return Request.of(
        () -> {
          try (SystemFile file = SystemFile.open(path, O_RDWR, 0)) {
            SystemCalls.call("ftruncate", file.number(), length);
          }
        });
  }

  static Request<?> ftruncate(Arguments arguments) {
    long length = length(arguments.get(1));
    FileNumber descriptor = arguments.descriptor();
    return Request.of(() -> SystemCalls.call("ftruncate", descriptor.forCall("ftruncate"), length));
  }

  private static long length(Object value) {
    long most = Numbers.MAX_SAFE_INTEGER;
    return value == UNDEFINED
        ? 0
        : Math.max(NodeErrors.requireInteger("len", value, -most, most), 0);
  }

  static Request<?> utimes(Arguments arguments, boolean followsLinks) {
    FilePath path = arguments.path();
    String syscall = followsLinks ? "utime" : "lutime";
    int flags = followsLinks ? 0 : AT_SYMLINK_NOFOLLOW;
    return withTimes(
        arguments, times -> SystemCalls.callAs(syscall, "utimensat", AT_FDCWD, path, times, flags));
  }

  static Request<?> futimes(Arguments arguments) {
    FileNumber descriptor = arguments.descriptor();
    return withTimes(
        arguments,
        times -> SystemCalls.callAs("futime", "futimens", descriptor.forCall("futime"), times));
  }

  private static Request<?> withTimes(Arguments arguments, TimesCall call) {
    double accessed = Arguments.seconds("atime", arguments.get(1));
    double modified = Arguments.seconds("mtime", arguments.get(2));
    return Request.of(
        () -> {
          try (Arena arena = Arena.ofConfined()) {
            MemorySegment times = arena.allocate(2L * TIMESPEC_SIZE, Long.BYTES);
            put(put(Libc.fields(times), accessed), modified);
            call.run(times);
          }
        });
  }

  /** A double holds today's time to about a microsecond, so more digits would only be noise. */
  private static ByteBuffer put(ByteBuffer times, double seconds) {
    if (!Double.isFinite(seconds)) {
      return times.putLong(0).putLong(Double.isNaN(seconds) ? UTIME_OMIT : UTIME_NOW);
    }
    double whole = Math.floor(seconds);
    long micros = Math.min(Math.round((seconds - whole) * 1e6), 999_999);
    return times.putLong((long) whole).putLong(micros * 1000);
  }
}
