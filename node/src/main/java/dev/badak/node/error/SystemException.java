package dev.badak.node.error;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A failed system call. It holds no JavaScript value, so any thread may throw it. */
public final class SystemException extends IOException {
  private static final long serialVersionUID = 1;

  /** Positive, as in C. */
  public final int number;

  public final String syscall;
  private final @Nullable String path;
  private final @Nullable String destination;

  /** The number may have either sign. */
  public SystemException(long number, String syscall) {
    this((int) Math.abs(number), syscall, null, null);
  }

  private SystemException(
      int number, String syscall, @Nullable String path, @Nullable String destination) {
    this.number = number;
    this.syscall = syscall;
    this.path = path;
    this.destination = destination;
  }

  /** The same failure, naming the file that the call was about. */
  public SystemException at(@Nullable String file) {
    return new SystemException(number, syscall, file, null);
  }

  /** The same failure, naming the two files of a call such as {@code rename}. */
  public SystemException between(String from, String to) {
    return new SystemException(number, syscall, from, to);
  }

  public Errno errno() {
    return Objects.requireNonNullElse(Errno.numbered(number), Errno.UNKNOWN);
  }

  public boolean is(Errno errno) {
    return number == errno.number;
  }

  @Override
  public String getMessage() {
    return Errno.nameOf(number)
        + ": "
        + Errno.descriptionOf(number)
        + ", "
        + syscall
        + (path == null ? "" : " '" + path + "'")
        + (destination == null ? "" : " -> '" + destination + "'");
  }

  /** The error as a script sees it. */
  public JsError toError(Realm realm) {
    JsError error = Errors.create(realm, Intrinsic.ERROR_PROTOTYPE, getMessage());
    error.put("errno", -number);
    error.put("code", Errno.nameOf(number));
    error.put("syscall", syscall);
    if (path != null) {
      error.put("path", path);
    }
    if (destination != null) {
      error.put("dest", destination);
    }
    return error;
  }

  /** Failures such as a missing file are routine, and nobody reads their Java stack. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
