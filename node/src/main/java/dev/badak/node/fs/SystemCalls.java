package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.PATH_MAX;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.posix.Libc;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** Calls the C library with paths, and names those paths if it fails. */
final class SystemCalls {
  /** How much at the start of the thread's {@link Passage} is left for a call to fill. */
  private static final int RESULT_ROOM = 256;

  private SystemCalls() {}

  /** For a function that an error names as it is. */
  static int call(String function, Object... arguments) throws SystemException {
    return callAs(function, function, arguments);
  }

  /** Each argument is a number, a {@link FilePath} or a {@link MemorySegment}. */
  static int callAs(String syscall, String function, Object... arguments) throws SystemException {
    int result = attempt(function, arguments);
    if (result < 0) {
      throw failure(new SystemException(result, syscall), arguments);
    }
    return result;
  }

  /** Gives a negated errno instead of throwing. */
  static int attempt(String function, Object... arguments) {
    Passage passage = Passage.of(Passage.SMALLEST);
    int free = RESULT_ROOM;
    long[] words = new long[arguments.length];
    for (int i = 0; i < words.length; i++) {
      if (arguments[i] instanceof FilePath path) {
        // What is cut off here was too long for the system already.
        int length = Math.min(path.bytes().length, PATH_MAX);
        passage.bytes().put(free, path.bytes(), 0, length).put(free + length, (byte) 0);
        words[i] = passage.address() + free;
        free += length + 1;
      } else if (arguments[i] instanceof MemorySegment memory) {
        words[i] = memory.address();
      } else {
        words[i] = ((Number) arguments[i]).longValue();
      }
    }
    int result;
    do {
      result = Libc.call(function, words);
    } while (result == -Errno.EINTR.number);
    return result;
  }

  private static SystemException failure(SystemException bare, Object[] arguments) {
    List<String> names = new ArrayList<>();
    for (Object argument : arguments) {
      if (argument instanceof FilePath path) {
        names.add(path.name());
      }
    }
    return switch (names.size()) {
      case 0 -> bare;
      case 1 -> bare.at(names.getFirst());
      default -> bare.between(names.getFirst(), names.getLast());
    };
  }
}
