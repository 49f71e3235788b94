package dev.badak.stdlib.zone;

import static java.util.Objects.requireNonNull;

import com.ibm.icu.util.TimeZone;
import dev.badak.runtime.interrupt.StackRoom;
import java.util.List;
import java.util.TreeSet;

/**
 * Which names are links, and to what (ECMA-402 #sec-use-of-iana-time-zone-database). The JDK keeps
 * no record of that, so this asks ICU, whose links never cross a border, as ECMA-402 wants.
 */
final class PrimaryNames {
  private PrimaryNames() {}

  /** A zone that is newer than ICU's data is its own primary. */
  static String of(String name) {
    StackRoom.ensureAmple();
    String primary = TimeZone.getIanaID(name);
    return primary == null || primary.equals(TimeZone.UNKNOWN_ZONE_ID) ? name : primary;
  }

  static List<String> all() {
    TreeSet<String> names = new TreeSet<>();
    for (String name : ZoneNames.all()) {
      names.add(requireNonNull(Zone.find(name)).primaryId());
    }
    return List.copyOf(names);
  }
}
