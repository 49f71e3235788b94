package dev.badak.node.fs;

import dev.badak.node.error.SystemException;
import java.io.Closeable;

/** Something to read or write: a descriptor, or one of the JDK's streams. */
interface OpenFile extends Closeable {
  /** A position that means the file's own, which then advances. */
  long CURRENT = -1;

  /** Zero at the end. */
  int read(byte[] bytes, int offset, int length, long position) throws SystemException;

  /** Writes fewer only if the rest would fail. */
  int write(byte[] bytes, int offset, int length, long position) throws SystemException;

  /** A guess at how much is left to read. */
  long expectedSize();

  void flush() throws SystemException;

  default void writeAll(byte[] bytes, int offset, int length) throws SystemException {
    for (int done = 0; done < length; ) {
      done += write(bytes, offset + done, length - done, CURRENT);
    }
  }
}
