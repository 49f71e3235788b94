package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.S_IFBLK;
import static dev.badak.node.posix.Platform.S_IFCHR;
import static dev.badak.node.posix.Platform.S_IFDIR;
import static dev.badak.node.posix.Platform.S_IFIFO;
import static dev.badak.node.posix.Platform.S_IFLNK;
import static dev.badak.node.posix.Platform.S_IFMT;
import static dev.badak.node.posix.Platform.S_IFREG;
import static dev.badak.node.posix.Platform.S_IFSOCK;

import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.util.List;

/** The kinds of file. */
enum FileType {
  UNKNOWN(0, 0, ""),
  DIRECTORY(S_IFDIR, 2, "isDirectory"),
  FILE(S_IFREG, 1, "isFile"),
  BLOCK_DEVICE(S_IFBLK, 7, "isBlockDevice"),
  CHARACTER_DEVICE(S_IFCHR, 6, "isCharacterDevice"),
  LINK(S_IFLNK, 3, "isSymbolicLink"),
  FIFO(S_IFIFO, 4, "isFIFO"),
  SOCKET(S_IFSOCK, 5, "isSocket");

  private static final List<FileType> ALL = List.of(values());

  /** Its number in a {@code Dirent}. */
  final int entryCode;

  private final int format;
  private final String test;

  FileType(int format, int entryCode, String test) {
    this.format = format;
    this.entryCode = entryCode;
    this.test = test;
  }

  static FileType ofMode(int mode) {
    for (FileType type : ALL) {
      if (type.format == (mode & S_IFMT)) {
        return type;
      }
    }
    return UNKNOWN;
  }

  /** Tells whether an object stands for a file of a type. */
  interface Test {
    boolean is(JsObject object, FileType type);
  }

  /** Defines {@code isFile} and its like. */
  static void installTests(Realm realm, JsObject prototype, int attributes, Test test) {
    for (FileType type : ALL.subList(1, ALL.size())) {
      NativeClosure.Body body = (self, _) -> test.is(Conversions.toObject(realm, self), type);
      prototype.put(type.test, NativeClosure.create(realm, type.test, 0, body), attributes);
    }
  }
}
