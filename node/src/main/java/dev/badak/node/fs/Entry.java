package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_DIRECTORY;
import static dev.badak.node.posix.Platform.O_RDONLY;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.posix.Libc;
import java.io.File;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One name in a directory. */
final class Entry {
  private static final int BATCH_SIZE = 1 << 15;

  // The fields of struct dirent64.
  private static final int LENGTH = 16;
  private static final int TYPE = 18;
  private static final int NAME = 19;

  /** An entry's type is the top four bits of a mode. */
  private static final int TYPE_SHIFT = 12;

  final byte[] name;
  final FileType type;

  private Entry(byte[] name, FileType type) {
    this.name = name;
    this.type = type;
  }

  /** All of a directory, in the order of their bytes. Without types, all are unknown. */
  static List<Entry> list(FilePath directory, boolean needsTypes) throws SystemException {
    List<Entry> entries = needsTypes ? null : listByJdk(directory);
    if (entries == null) {
      entries = new ArrayList<>();
      try (SystemFile file = SystemFile.open("scandir", directory, O_RDONLY | O_DIRECTORY, 0)) {
        for (List<Entry> some = readSome(file.number(), directory);
            !some.isEmpty();
            some = readSome(file.number(), directory)) {
          entries.addAll(some);
        }
      }
    }
    entries.sort((one, other) -> Arrays.compareUnsigned(one.name, other.name));
    return entries;
  }

  /** Null if it fails, since it does not say why, or if it may have garbled a name. */
  private static @Nullable List<Entry> listByJdk(FilePath directory) {
    String text = directory.forJdk();
    String[] names = text == null ? null : new File(text).list();
    if (names == null) {
      return null;
    }
    List<Entry> entries = new ArrayList<>(names.length);
    for (String name : names) {
      if (!FilePath.isExact(name)) {
        return null;
      }
      entries.add(new Entry(name.getBytes(UTF_8), FileType.UNKNOWN));
    }
    return entries;
  }

  /** The next entries of an open directory; none at its end. */
  static List<Entry> readSome(int descriptor, FilePath directory) throws SystemException {
    List<Entry> entries = new ArrayList<>();
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment memory = arena.allocate(BATCH_SIZE, Long.BYTES);
      ByteBuffer fields = Libc.fields(memory);
      for (int size = 1; size > 0 && entries.isEmpty(); ) {
        size = SystemCalls.attempt("getdents64", descriptor, memory, BATCH_SIZE);
        // A directory that has been removed is merely empty.
        if (size < 0 && size != -Errno.ENOENT.number) {
          throw new SystemException(size, "readdir").at(directory.name());
        }
        for (int at = 0; at < size; at += Short.toUnsignedInt(fields.getShort(at + LENGTH))) {
          byte[] name = Libc.bytesAt(fields, at + NAME);
          if (name.length > 2 || name[0] != '.' || name[name.length - 1] != '.') {
            FileType type = FileType.ofMode(fields.get(at + TYPE) << TYPE_SHIFT);
            entries.add(new Entry(name, type == FileType.UNKNOWN ? typeOf(directory, name) : type));
          }
        }
      }
    }
    return entries;
  }

  /** Some file systems do not keep types in their directories. */
  private static FileType typeOf(FilePath directory, byte[] name) {
    try {
      return FileStatus.of(directory.child(name), false).type();
    } catch (SystemException gone) {
      return FileType.UNKNOWN;
    }
  }
}
