package dev.badak.node.posix;

import dev.badak.node.error.NodeErrors;

/** Which system this is, and the numbers that its calls take. They are Linux's. */
public final class Platform {
  public static final boolean IS_ARM = System.getProperty("os.arch").equals("aarch64");

  /** Whether {@link Libc} works here: Linux on x86-64 or arm64. */
  public static final boolean IS_SUPPORTED =
      System.getProperty("os.name").equals("Linux")
          && (IS_ARM || System.getProperty("os.arch").equals("amd64"));

  public static final int O_RDONLY = 0;
  public static final int O_WRONLY = 1;
  public static final int O_RDWR = 2;
  public static final int O_CREAT = 0x40;
  public static final int O_EXCL = 0x80;
  public static final int O_NOCTTY = 0x100;
  public static final int O_TRUNC = 0x200;
  public static final int O_APPEND = 0x400;
  public static final int O_NONBLOCK = 0x800;
  public static final int O_DSYNC = 0x1000;
  public static final int O_DIRECT = IS_ARM ? 0x10000 : 0x4000;
  public static final int O_DIRECTORY = IS_ARM ? 0x4000 : 0x10000;
  public static final int O_NOFOLLOW = IS_ARM ? 0x8000 : 0x20000;
  public static final int O_NOATIME = 0x40000;
  public static final int O_CLOEXEC = 0x80000;
  public static final int O_SYNC = 0x101000;

  public static final int S_IFMT = 0xF000;
  public static final int S_IFIFO = 0x1000;
  public static final int S_IFCHR = 0x2000;
  public static final int S_IFDIR = 0x4000;
  public static final int S_IFBLK = 0x6000;
  public static final int S_IFREG = 0x8000;
  public static final int S_IFLNK = 0xA000;
  public static final int S_IFSOCK = 0xC000;

  public static final int AT_FDCWD = -100;
  public static final int AT_SYMLINK_NOFOLLOW = 0x100;
  public static final int AT_EMPTY_PATH = 0x1000;

  public static final int SEEK_CUR = 1;
  public static final int PATH_MAX = 4096;

  private Platform() {}

  /** Throws an error for the script, if {@link Libc} does not work here. */
  public static void require(String feature) {
    if (!IS_SUPPORTED) {
      throw NodeErrors.unsupported(feature + " on systems other than Linux on x86-64 or arm64");
    }
  }
}
