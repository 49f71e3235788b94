package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.AT_EMPTY_PATH;
import static dev.badak.node.posix.Platform.AT_FDCWD;
import static dev.badak.node.posix.Platform.AT_SYMLINK_NOFOLLOW;

import dev.badak.node.error.SystemException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** What {@code statx} says of a file. Unlike that of {@code stat}, its layout is one everywhere. */
final class FileStatus {
  /** The properties of {@code Stats} that {@link #numbers} gives. */
  static final List<String> NUMBERS =
      List.of("dev", "mode", "nlink", "uid", "gid", "rdev", "blksize", "ino", "size", "blocks");

  private static final int SIZE = 256;
  private static final int ALL_FIELDS = 0xFFF;
  private static final int MODE = 28;

  /** A file's times. */
  enum Time {
    ACCESS("atime", 64),
    MODIFICATION("mtime", 112),
    CHANGE("ctime", 96),
    BIRTH("birthtime", 80);

    final String key;
    final String millisecondsKey;
    private final int offset;

    Time(String key, int offset) {
      this.key = key;
      this.millisecondsKey = (key + "Ms").intern();
      this.offset = offset;
    }
  }

  private final ByteBuffer fields = ByteBuffer.allocate(SIZE).order(ByteOrder.nativeOrder());

  private FileStatus() {}

  /** All zero, but for the mode. */
  static FileStatus blank(int mode) {
    FileStatus status = new FileStatus();
    status.fields.putShort(MODE, (short) mode);
    return status;
  }

  static FileStatus of(FilePath path, boolean followsLinks) throws SystemException {
    return followsLinks
        ? ask("stat", AT_FDCWD, path, 0)
        : ask("lstat", AT_FDCWD, path, AT_SYMLINK_NOFOLLOW);
  }

  static FileStatus of(int descriptor) throws SystemException {
    try {
      return ask("fstat", descriptor, FilePath.verbatim(new byte[0]), AT_EMPTY_PATH);
    } catch (SystemException failure) {
      throw failure.at(null);
    }
  }

  private static FileStatus ask(String syscall, int directory, FilePath path, int flags)
      throws SystemException {
    Passage passage = Passage.of(SIZE);
    SystemCalls.callAs(syscall, "statx", directory, path, flags, ALL_FIELDS, passage.address());
    FileStatus status = new FileStatus();
    passage.bytes().get(0, status.fields.array());
    return status;
  }

  long[] numbers() {
    return new long[] {
      device(),
      mode(),
      word(16),
      word(20),
      word(24),
      deviceAt(128),
      word(4),
      inode(),
      size(),
      fields.getLong(48)
    };
  }

  int mode() {
    return Short.toUnsignedInt(fields.getShort(MODE));
  }

  FileType type() {
    return FileType.ofMode(mode());
  }

  long size() {
    return fields.getLong(40);
  }

  boolean isSameFile(FileStatus other) {
    return device() == other.device() && inode() == other.inode();
  }

  double milliseconds(Time time) {
    return fields.getLong(time.offset) * 1e3 + word(time.offset + Long.BYTES) / 1e6;
  }

  BigInteger nanoseconds(Time time) {
    return BigInteger.valueOf(fields.getLong(time.offset))
        .multiply(BigInteger.valueOf(1_000_000_000))
        .add(BigInteger.valueOf(word(time.offset + Long.BYTES)));
  }

  private long inode() {
    return fields.getLong(32);
  }

  private long device() {
    return deviceAt(136);
  }

  /** Packs a major and a minor number as {@code makedev} does. */
  private long deviceAt(int offset) {
    long major = word(offset);
    long minor = word(offset + Integer.BYTES);
    return (major >> 12 << 44) | ((major & 0xFFF) << 8) | (minor >> 8 << 20) | (minor & 0xFF);
  }

  private long word(int offset) {
    return Integer.toUnsignedLong(fields.getInt(offset));
  }
}
