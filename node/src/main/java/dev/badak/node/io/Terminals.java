package dev.badak.node.io;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.host.Host;
import dev.badak.node.host.Launch;
import dev.badak.node.host.Resource;
import dev.badak.node.posix.Libc;
import dev.badak.node.signal.Signals;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.Realm;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Terminals' sizes and modes. A mode that the program changed is restored when it ends. */
public final class Terminals implements Resource {
  private static final int TERMIOS_BYTES = 60;
  private static final int TCSADRAIN = 1;
  private static final int TIOCGWINSZ = 0x5413;

  /** BRKINT, INPCK, ISTRIP, ICRNL and IXON. */
  private static final int COOKED_INPUT = 0x2 | 0x10 | 0x20 | 0x100 | 0x400;

  /** ISIG, ICANON, ECHO and IEXTEN. */
  private static final int COOKED_LOCAL = 0x1 | 0x2 | 0x8 | 0x8000;

  private static final int ONLCR = 0x4;
  private static final int CS8 = 0x30;
  private static final int VTIME_OFFSET = 22;
  private static final int VMIN_OFFSET = 23;

  /** The former settings of each descriptor that is raw. */
  private final Map<Integer, MemorySegment> cooked = new HashMap<>();

  private Terminals() {}

  public static boolean isTerminal(Host host, int descriptor) {
    if (descriptor <= 2 && !host.invocation.ownsProcess()) {
      return false;
    }
    Boolean known = Launch.isTerminal(descriptor);
    return known != null ? known : Libc.call("isatty", descriptor) == 1;
  }

  /** The columns and rows, or undefined. */
  static Object size(Realm realm, int descriptor) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment size = arena.allocate(8, 2);
      if (Libc.call("ioctl", descriptor, TIOCGWINSZ, size.address()) < 0) {
        return UNDEFINED;
      }
      ByteBuffer fields = Libc.fields(size);
      return JsArray.of(realm, (int) fields.getChar(2), (int) fields.getChar(0));
    }
  }

  /** Zero, or a negated errno. */
  static int setRaw(Realm realm, int descriptor, boolean isRaw) {
    Terminals terminals = realm.agent.attachment(Terminals.class);
    if (terminals == null) {
      terminals = realm.agent.attach(Terminals.class, new Terminals());
      Host.of(realm).resources.add(terminals);
      Signals.of(realm).beforeDeath(terminals::release);
    }
    return isRaw ? terminals.makeRaw(descriptor) : terminals.restore(descriptor);
  }

  private synchronized int makeRaw(int descriptor) {
    if (cooked.containsKey(descriptor)) {
      return 0;
    }
    MemorySegment former = Arena.ofAuto().allocate(TERMIOS_BYTES, Integer.BYTES);
    int status = Libc.call("tcgetattr", descriptor, former.address());
    if (status < 0) {
      return status;
    }
    cooked.put(descriptor, former);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment raw = arena.allocate(TERMIOS_BYTES, Integer.BYTES).copyFrom(former);
      ByteBuffer fields = Libc.fields(raw);
      fields.putInt(0, fields.getInt(0) & ~COOKED_INPUT).putInt(4, fields.getInt(4) | ONLCR);
      fields.putInt(8, fields.getInt(8) | CS8).putInt(12, fields.getInt(12) & ~COOKED_LOCAL);
      fields.put(VTIME_OFFSET, (byte) 0).put(VMIN_OFFSET, (byte) 1);
      return Libc.call("tcsetattr", descriptor, TCSADRAIN, raw.address());
    }
  }

  private synchronized int restore(int descriptor) {
    MemorySegment former = cooked.get(descriptor);
    int status =
        former == null ? 0 : Libc.call("tcsetattr", descriptor, TCSADRAIN, former.address());
    cooked.remove(descriptor);
    return status;
  }

  @Override
  public synchronized void release() {
    for (int descriptor : List.copyOf(cooked.keySet())) {
      restore(descriptor);
    }
  }
}
