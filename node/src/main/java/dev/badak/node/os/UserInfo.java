package dev.badak.node.os;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.DetailedErrors;
import dev.badak.node.error.Errno;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Objects;

/** {@code os.userInfo}: the effective user's entry in the password database. */
final class UserInfo {
  // The fields of struct passwd, then where getpwuid_r puts its result and its strings.
  private static final int NAME = 0;
  private static final int UID = 16;
  private static final int GID = 20;
  private static final int HOME = 32;
  private static final int SHELL = 40;
  private static final int RESULT = 48;
  private static final int STRINGS = 56;
  private static final int STRINGS_SIZE = 1 << 16;

  private UserInfo() {}

  static JsObject current(Realm realm, Object options) {
    Object given = options instanceof JsObject object ? object.get("encoding") : "";
    String encoding = Strings.isString(given) ? Strings.flat(given) : "";
    Platform.require("os.userInfo");
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment memory = arena.allocate(STRINGS + STRINGS_SIZE, Long.BYTES);
      long entry = memory.address();
      long uid = Libc.callRaw("geteuid");
      int errno =
          Libc.call("getpwuid_r", uid, entry, entry + STRINGS, STRINGS_SIZE, entry + RESULT);
      ByteBuffer fields = Libc.fields(memory);
      if (fields.getLong(RESULT) == 0) {
        throw DetailedErrors.systemError(
            "uv_os_get_passwd", -(errno == 0 ? Errno.ENOENT.number : errno));
      }
      JsObject user = JsObject.create(null);
      user.put("uid", Numbers.box(Integer.toUnsignedLong(fields.getInt(UID))));
      user.put("gid", Numbers.box(Integer.toUnsignedLong(fields.getInt(GID))));
      user.put("username", text(realm, fields.getLong(NAME), encoding));
      user.put("homedir", text(realm, fields.getLong(HOME), encoding));
      user.put("shell", text(realm, fields.getLong(SHELL), encoding));
      return user;
    }
  }

  private static Object text(Realm realm, long address, String encoding) {
    byte[] bytes = address == 0 ? new byte[0] : Libc.bytesAt(address);
    return encoding.equals("buffer")
        ? Buffers.of(realm).wrap(bytes)
        : Objects.requireNonNullElse(Encoding.named(encoding), Encoding.UTF8).toText(bytes);
  }
}
