package dev.badak.node.process;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.error.SystemException;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The members of {@code process} for its user and groups. */
public final class CredentialsBinding {
  private static final int MAX_GROUPS = 65536;
  private static final int ENTRY_BYTES = 64;
  private static final int TEXT_BYTES = 1 << 20;

  /** Where both {@code struct passwd} and {@code struct group} have their id. */
  private static final int ID_OFFSET = 16;

  private enum Kind {
    USER("User", "getpwnam_r"),
    GROUP("Group", "getgrnam_r");

    final String label;
    final String lookUp;

    Kind(String label, String lookUp) {
      this.label = label;
      this.lookUp = lookUp;
    }
  }

  private CredentialsBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    for (String id : List.of("uid", "euid", "gid", "egid")) {
      Kind kind = id.endsWith("uid") ? Kind.USER : Kind.GROUP;
      binding.put(
          "get" + id, NativeClosure.create(realm, "get" + id, 0, (_, _) -> Numbers.box(get(id))));
      NativeClosure.Body set =
          (_, arguments) -> change(realm, "set" + id, idOf(kind, "id", Code.arg(arguments, 0)));
      binding.put("set" + id, NativeClosure.create(realm, "set" + id, 1, set));
    }
    CredentialsBindingTable.install(realm, binding);
    return binding;
  }

  private static long get(String id) {
    Platform.require("process.get" + id);
    return Libc.callRaw("get" + id) & 0xFFFF_FFFFL;
  }

  private static Object change(Realm realm, String function, long... arguments) {
    SystemBinding.requireOwnProcess(realm, function);
    int status = Libc.call(function, arguments);
    if (status < 0) {
      JsError error = new SystemException(status, function).toError(realm);
      String description = Errno.descriptionOf(status);
      String sentence = Character.toUpperCase(description.charAt(0)) + description.substring(1);
      error.put("message", Errno.nameOf(status) + ", " + sentence, Attributes.HIDDEN);
      throw new JsException(error);
    }
    return UNDEFINED;
  }

  private static void checkType(String name, Object id) {
    if (Numbers.isNumber(id)) {
      NodeErrors.requireInteger(name, id, 0, 0xFFFF_FFFFL);
    } else if (!Strings.isString(id)) {
      throw NodeErrors.invalidType(name, "one of type number or string", id);
    }
  }

  private static long idOf(Kind kind, String name, Object id) {
    checkType(name, id);
    if (Numbers.isNumber(id)) {
      return (long) Numbers.unbox(id);
    }
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment entry = arena.allocate(ENTRY_BYTES, Long.BYTES);
      MemorySegment found = arena.allocate(Long.BYTES, Long.BYTES);
      long texts = arena.allocate(TEXT_BYTES).address();
      long wanted = Libc.string(arena, Strings.flat(id));
      Libc.call(kind.lookUp, wanted, entry.address(), texts, TEXT_BYTES, found.address());
      if (Libc.fields(found).getLong(0) == 0) {
        throw NodeErrors.error(
            "ERR_UNKNOWN_CREDENTIAL",
            kind.label + " identifier does not exist: " + Strings.flat(id));
      }
      return Libc.fields(entry).getInt(ID_OFFSET) & 0xFFFF_FFFFL;
    }
  }

  /** The effective group is always among them. */
  @Builtin(name = "getgroups")
  static Object groups(Realm realm, Object self) {
    long effective = get("egid");
    Set<Object> groups = new LinkedHashSet<>();
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment memory = arena.allocate((long) MAX_GROUPS * Integer.BYTES, Integer.BYTES);
      ByteBuffer ids = Libc.fields(memory);
      for (int count = Libc.call("getgroups", MAX_GROUPS, memory.address()); count > 0; count--) {
        groups.add(Numbers.box(ids.getInt() & 0xFFFF_FFFFL));
      }
    }
    groups.add(Numbers.box(effective));
    return JsArray.copyOf(realm, groups);
  }

  @Builtin(name = "setgroups", length = 1)
  static void setGroups(Realm realm, Object self, Object groups) {
    Object[] given = Access.listFromArrayLike(NodeErrors.requireArray("groups", groups));
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment memory = arena.allocate((long) given.length * Integer.BYTES, Integer.BYTES);
      ByteBuffer ids = Libc.fields(memory);
      for (int i = 0; i < given.length; i++) {
        ids.putInt((int) idOf(Kind.GROUP, "groups[" + i + "]", given[i]));
      }
      change(realm, "setgroups", given.length, memory.address());
    }
  }

  @Builtin(name = "initgroups", length = 2)
  static void initGroups(Realm realm, Object self, Object user, Object extraGroup) {
    checkType("user", user);
    long group = idOf(Kind.GROUP, "extraGroup", extraGroup);
    try (Arena arena = Arena.ofConfined()) {
      long name;
      if (Strings.isString(user)) {
        name = Libc.string(arena, Strings.flat(user));
      } else {
        long entry = Libc.callRaw("getpwuid", (long) Numbers.unbox(user));
        if (entry == 0) {
          throw NodeErrors.error(
              "ERR_UNKNOWN_CREDENTIAL",
              "User identifier does not exist: " + Conversions.toText(user));
        }
        name = Libc.fields(entry, Long.BYTES).getLong(0);
      }
      change(realm, "initgroups", name, group);
    }
  }
}
