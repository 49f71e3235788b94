package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.posix.Libc;
import dev.badak.runtime.object.JsObject;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;

/** {@code stat}, {@code lstat}, {@code fstat} and {@code statfs}. */
final class StatRequest {
  private static final int STATFS_SIZE = 128;

  /** The properties of {@code StatFs}, and which word of the structure each is. */
  private static final List<String> STATFS_KEYS =
      List.of("type", "bsize", "frsize", "blocks", "bfree", "bavail", "files", "ffree");

  private static final List<Integer> STATFS_WORDS = List.of(0, 1, 9, 2, 3, 4, 5, 6);

  private StatRequest() {}

  static Request<?> ofPath(Arguments arguments, boolean followsLinks) {
    FilePath path = arguments.path();
    boolean isLenient = Boolean.FALSE.equals(arguments.option(1, "throwIfNoEntry"));
    return of(
        arguments,
        () -> {
          try {
            return Optional.of(FileStatus.of(path, followsLinks));
          } catch (SystemException failure) {
            if (isLenient
                && (failure.is(Errno.ENOENT) || (followsLinks && failure.is(Errno.ENOTDIR)))) {
              return Optional.empty();
            }
            throw failure;
          }
        });
  }

  static Request<?> ofDescriptor(Arguments arguments) {
    FileNumber descriptor = arguments.descriptor();
    return of(arguments, () -> Optional.of(descriptor.status()));
  }

  private static Request<?> of(Arguments arguments, Request.Work<Optional<FileStatus>> work) {
    boolean isBigInt = isBigInt(arguments);
    StatsClasses classes = StatsClasses.of(arguments.realm);
    Request<?> request =
        Request.of(
            work, found -> found.isEmpty() ? UNDEFINED : classes.create(found.get(), isBigInt));
    request.cancellation = Cancellation.of(arguments, arguments.option(1, "signal"));
    return request;
  }

  static Request<?> ofFileSystem(Arguments arguments) {
    FilePath path = arguments.path();
    boolean isBigInt = isBigInt(arguments);
    return Request.of(
        () -> statfs(path),
        words -> {
          JsObject result = JsObject.create(StatsClasses.of(arguments.realm).fileSystemPrototype);
          for (int i = 0; i < STATFS_KEYS.size(); i++) {
            long number = words[STATFS_WORDS.get(i)];
            result.put(STATFS_KEYS.get(i), StatsClasses.toValue(number, isBigInt));
          }
          return result;
        });
  }

  private static long[] statfs(FilePath path) throws SystemException {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment memory = arena.allocate(STATFS_SIZE, Long.BYTES);
      SystemCalls.call("statfs", path, memory);
      long[] words = new long[STATFS_SIZE / Long.BYTES];
      Libc.fields(memory).asLongBuffer().get(words);
      return words;
    }
  }

  private static boolean isBigInt(Arguments arguments) {
    return Boolean.TRUE.equals(arguments.option(1, "bigint"));
  }
}
