package dev.badak.node.error;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Why a system call failed: the names and descriptions that Node uses, with Linux's numbers. */
public enum Errno {
  EPERM(1, "operation not permitted"),
  ENOENT(2, "no such file or directory"),
  ESRCH(3, "no such process"),
  EINTR(4, "interrupted system call"),
  EIO(5, "i/o error", "Input/output error"),
  ENXIO(6, "no such device or address"),
  E2BIG(7, "argument list too long"),
  ENOEXEC(8, "exec format error"),
  EBADF(9, "bad file descriptor"),
  EAGAIN(11, "resource temporarily unavailable"),
  ENOMEM(12, "not enough memory", "Cannot allocate memory"),
  EACCES(13, "permission denied"),
  EFAULT(14, "bad address in system call argument"),
  EBUSY(16, "resource busy or locked", "esource busy"),
  EEXIST(17, "file already exists", "File exists"),
  EXDEV(18, "cross-device link not permitted", "ross-device link"),
  ENODEV(19, "no such device"),
  ENOTDIR(20, "not a directory"),
  EISDIR(21, "illegal operation on a directory", "Is a directory"),
  EINVAL(22, "invalid argument"),
  ENFILE(23, "file table overflow", "Too many open files in system"),
  EMFILE(24, "too many open files"),
  ENOTTY(25, "inappropriate ioctl for device"),
  ETXTBSY(26, "text file is busy", "Text file busy"),
  EFBIG(27, "file too large"),
  ENOSPC(28, "no space left on device"),
  ESPIPE(29, "invalid seek", "Illegal seek"),
  EROFS(30, "read-only file system"),
  EMLINK(31, "too many links"),
  EPIPE(32, "broken pipe"),
  ERANGE(34, "result too large"),
  ENAMETOOLONG(36, "name too long", "File name too long"),
  ENOSYS(38, "function not implemented"),
  ENOTEMPTY(39, "directory not empty"),
  ELOOP(40, "too many symbolic links encountered", "Too many levels of symbolic links"),
  EUNATCH(49, "protocol driver not attached"),
  ENODATA(61, "no data available"),
  ENONET(64, "machine is not on the network"),
  EPROTO(71, "protocol error"),
  EOVERFLOW(75, "value too large for defined data type"),
  EILSEQ(84, "illegal byte sequence"),
  ENOTSOCK(88, "socket operation on non-socket"),
  EDESTADDRREQ(89, "destination address required"),
  EMSGSIZE(90, "message too long"),
  EPROTOTYPE(91, "protocol wrong type for socket"),
  ENOPROTOOPT(92, "protocol not available"),
  EPROTONOSUPPORT(93, "protocol not supported"),
  ESOCKTNOSUPPORT(94, "socket type not supported"),
  ENOTSUP(95, "operation not supported on socket", "Operation not supported"),
  EAFNOSUPPORT(97, "address family not supported"),
  EADDRINUSE(98, "address already in use"),
  EADDRNOTAVAIL(99, "address not available", "assign requested address"),
  ENETDOWN(100, "network is down"),
  ENETUNREACH(101, "network is unreachable"),
  ECONNABORTED(103, "software caused connection abort"),
  ECONNRESET(104, "connection reset by peer", "Connection reset"),
  ENOBUFS(105, "no buffer space available"),
  EISCONN(106, "socket is already connected"),
  ENOTCONN(107, "socket is not connected"),
  ESHUTDOWN(108, "cannot send after transport endpoint shutdown"),
  ETIMEDOUT(110, "connection timed out"),
  ECONNREFUSED(111, "connection refused"),
  EHOSTDOWN(112, "host is down"),
  EHOSTUNREACH(113, "host is unreachable", "No route to host"),
  EALREADY(114, "connection already in progress"),
  EREMOTEIO(121, "remote I/O error"),
  ECANCELED(125, "operation canceled"),
  EAI_ADDRFAMILY(3000, "address family not supported"),
  EAI_AGAIN(3001, "temporary failure"),
  EAI_BADFLAGS(3002, "bad ai_flags value"),
  EAI_CANCELED(3003, "request canceled"),
  EAI_FAIL(3004, "permanent failure"),
  EAI_FAMILY(3005, "ai_family not supported"),
  EAI_MEMORY(3006, "out of memory"),
  EAI_NODATA(3007, "no address"),
  EAI_NONAME(3008, "unknown node or service"),
  EAI_OVERFLOW(3009, "argument buffer overflow"),
  EAI_SERVICE(3010, "service not available for socket type"),
  EAI_SOCKTYPE(3011, "socket type not supported"),
  EAI_BADHINTS(3013, "invalid value for hints"),
  EAI_PROTOCOL(3014, "resolved protocol is unknown"),
  EFTYPE(4028, "inappropriate file type or format"),
  ECHARSET(4080, "invalid Unicode character"),
  UNKNOWN(4094, "unknown error"),
  EOF(4095, "end of file");

  /** Positive, as in C. Scripts see it negated. */
  public final int number;

  public final String description;

  /** What the C library calls it, in lower case. */
  private final String systemText;

  Errno(int number, String description) {
    this(number, description, description);
  }

  Errno(int number, String description, String systemText) {
    this.number = number;
    this.description = description;
    this.systemText = systemText.toLowerCase(Locale.ROOT);
  }

  /** The number may have either sign. Null if it has no name. */
  public static @Nullable Errno numbered(long number) {
    for (Errno errno : values()) {
      if (errno.number == Math.abs(number)) {
        return errno;
      }
    }
    return null;
  }

  /** The {@code code} of an error with this number, which may have either sign. */
  public static String nameOf(long number) {
    Errno errno = numbered(number);
    return errno == null ? unnamed(number) : errno.name();
  }

  public static String descriptionOf(long number) {
    Errno errno = numbered(number);
    return errno == null ? unnamed(number) : errno.description;
  }

  private static String unnamed(long number) {
    return "Unknown system error " + -Math.abs(number);
  }

  /** Java hides the number, so it is recovered from the exception's class or its message. */
  public static Errno of(IOException failure) {
    if (failure instanceof SystemException system) {
      return system.errno();
    } else if (failure instanceof NoSuchFileException) {
      return ENOENT;
    } else if (failure instanceof AccessDeniedException) {
      return EACCES;
    } else if (failure instanceof FileAlreadyExistsException) {
      return EEXIST;
    } else if (failure instanceof NotDirectoryException) {
      return ENOTDIR;
    } else if (failure instanceof DirectoryNotEmptyException) {
      return ENOTEMPTY;
    }
    // A stream's message is "path (reason)", and the path must not be mistaken for the reason.
    String message = String.valueOf(failure.getMessage());
    return describedBy(
        failure instanceof FileSystemException named
            ? String.valueOf(named.getReason())
            : message.substring(message.lastIndexOf('(') + 1));
  }

  /** Some texts begin with another, and the longer comes first in the table. */
  private static Errno describedBy(String reason) {
    String text = reason.toLowerCase(Locale.ROOT);
    for (Errno errno : values()) {
      if (text.contains(errno.systemText)) {
        return errno;
      }
    }
    return UNKNOWN;
  }

  /** This failure of a call, to throw. */
  public SystemException in(String syscall) {
    return new SystemException(number, syscall);
  }

  /** The error as a script sees it. */
  public JsError toError(Realm realm, String syscall, @Nullable String path) {
    return in(syscall).at(path).toError(realm);
  }

  /** The shorter form, such as "write EPIPE", that sockets and processes use. */
  public JsError toBriefError(Realm realm, String syscall) {
    JsError error = Errors.create(realm, Intrinsic.ERROR_PROTOTYPE, syscall + " " + name());
    error.put("errno", -number);
    error.put("code", name());
    error.put("syscall", syscall);
    return error;
  }
}
