package dev.badak.node.io;

import static java.util.Objects.requireNonNullElse;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.host.Host;
import dev.badak.node.host.Output;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;
import dev.badak.node.posix.Sockets;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** Stream handles and terminals, for {@code net}, {@code tty} and the standard streams. */
public final class IoBinding {
  private static final int F_GETFD = 1;

  private IoBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    IoBindingTable.install(realm, binding);
    binding.put("ownsProcess", Host.of(realm).invocation.ownsProcess());
    return binding;
  }

  /** A handle, or a negated errno. Writing the standard outputs needs no foreign call. */
  @Builtin(name = "open")
  static Object open(Realm realm, Object self, Object fd) {
    int descriptor = Conversions.toInt32(fd);
    boolean hasDescriptors = Host.of(realm).invocation.ownsProcess() && Platform.IS_SUPPORTED;
    if (descriptor == 1 || descriptor == 2) {
      return new OutputHandle(realm, descriptor);
    } else if (descriptor == 0 && !hasDescriptors) {
      return new InputHandle(realm);
    }
    return openDescriptor(realm, self, fd);
  }

  /** The same, but even a standard descriptor is both read and written. */
  @Builtin(name = "openDescriptor")
  static Object openDescriptor(Realm realm, Object self, Object fd) {
    int descriptor = Conversions.toInt32(fd);
    int status = Libc.call("fcntl", descriptor, F_GETFD);
    return status < 0 ? status : new DescriptorHandle(realm, descriptor);
  }

  /** Whether the descriptor is a socket of IPv4 or IPv6. Asking about the standard ones is dear. */
  @Builtin(name = "isInternetSocket")
  static boolean isInternetSocket(Realm realm, Object self, Object fd) {
    int descriptor = Conversions.toInt32(fd);
    int domain =
        descriptor > 2 ? Sockets.option(descriptor, Sockets.SOL_SOCKET, Sockets.SO_DOMAIN) : 0;
    return domain == Sockets.AF_INET || domain == Sockets.AF_INET6;
  }

  /** Makes a handle take the descriptors that come with its input. */
  @Builtin(name = "expectDescriptors")
  static void expectDescriptors(Realm realm, Object self, Object handle) {
    ((DescriptorHandle) handle).courier();
  }

  /** Sends a descriptor with the handle's next write. Gives a status. */
  @Builtin(name = "enclose")
  static int enclose(Realm realm, Object self, Object handle, Object fd) {
    return ((DescriptorHandle) handle).courier().enclose(Conversions.toInt32(fd));
  }

  /** Ends the program, as {@code console} does, for a failed write that nothing listens for. */
  @SuppressWarnings("DoNotCallSuggester") // Throwing is how it works.
  @Builtin(name = "giveUp")
  static void giveUp(Realm realm, Object self, Object status) {
    throw Output.exitFor(new SystemException(Conversions.toInt32(status), "write"));
  }

  /** An error such as "write EPIPE". */
  @Builtin(name = "systemError")
  static Object systemError(Realm realm, Object self, Object status, Object syscall) {
    Errno errno = requireNonNullElse(Errno.numbered(Conversions.toInt32(status)), Errno.UNKNOWN);
    return errno.toBriefError(realm, Conversions.toText(syscall));
  }

  @Builtin(name = "isTerminal")
  static boolean isTerminal(Realm realm, Object self, Object fd) {
    return fd instanceof Integer descriptor
        && descriptor >= 0
        && Terminals.isTerminal(Host.of(realm), descriptor);
  }

  @Builtin(name = "windowSize")
  static Object windowSize(Realm realm, Object self, Object fd) {
    return Terminals.size(realm, Conversions.toInt32(fd));
  }

  @Builtin(name = "setRaw")
  static int setRaw(Realm realm, Object self, Object fd, Object isRaw) {
    return Terminals.setRaw(realm, Conversions.toInt32(fd), Conversions.toBoolean(isRaw));
  }
}
