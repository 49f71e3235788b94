package dev.badak.node.error;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/**
 * Why a system call failed, with Linux's numbers. Java hides the number, so it is recovered from
 * the exception's class or from the C library's text in its message.
 */
public enum Errno {
  EPERM(1, "operation not permitted", "Operation not permitted"),
  ENOENT(2, "no such file or directory", "No such file or directory"),
  EIO(5, "i/o error", "Input/output error"),
  ENXIO(6, "no such device or address", "No such device or address"),
  EBADF(9, "bad file descriptor", "Bad file descriptor"),
  EAGAIN(11, "resource temporarily unavailable", "Resource temporarily unavailable"),
  EACCES(13, "permission denied", "Permission denied"),
  EBUSY(16, "resource busy or locked", "esource busy"),
  EEXIST(17, "file already exists", "File exists"),
  ENOTDIR(20, "not a directory", "Not a directory"),
  EISDIR(21, "illegal operation on a directory", "Is a directory"),
  EINVAL(22, "invalid argument", "Invalid argument"),
  ENFILE(23, "file table overflow", "Too many open files in system"),
  EMFILE(24, "too many open files", "Too many open files"),
  ETXTBSY(26, "text file is busy", "Text file busy"),
  EFBIG(27, "file too large", "File too large"),
  ENOSPC(28, "no space left on device", "No space left on device"),
  EROFS(30, "read-only file system", "Read-only file system"),
  EPIPE(32, "broken pipe", "Broken pipe"),
  ENAMETOOLONG(36, "name too long", "File name too long"),
  ELOOP(40, "too many symbolic links encountered", "Too many levels of symbolic links"),
  UNKNOWN(4094, "unknown error", "");

  private final int number;
  private final String description;
  private final String systemText;

  Errno(int number, String description, String systemText) {
    this.number = number;
    this.description = description;
    this.systemText = systemText;
  }

  public static Errno of(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return ENOENT;
    } else if (failure instanceof AccessDeniedException) {
      return EACCES;
    } else if (failure instanceof FileAlreadyExistsException) {
      return EEXIST;
    }
    // A stream's message is "path (reason)", and the path must not be mistaken for the reason.
    String message = String.valueOf(failure.getMessage());
    String reason =
        failure instanceof FileSystemException named
            ? String.valueOf(named.getReason())
            : message.substring(message.lastIndexOf('(') + 1);
    for (Errno errno : values()) {
      if (reason.contains(errno.systemText)) {
        return errno;
      }
    }
    return UNKNOWN;
  }

  /** For a failure that Java finds before it would make the call. */
  public IOException toException() {
    return new IOException(systemText);
  }

  /** The error as a script sees it. */
  public JsError toError(Realm realm, String syscall, @Nullable String path) {
    String where = path == null ? syscall : syscall + " '" + path + "'";
    JsError error =
        Errors.create(realm, Intrinsic.ERROR_PROTOTYPE, name() + ": " + description + ", " + where);
    error.put("errno", -number);
    error.put("code", name());
    error.put("syscall", syscall);
    if (path != null) {
      error.put("path", path);
    }
    return error;
  }
}
