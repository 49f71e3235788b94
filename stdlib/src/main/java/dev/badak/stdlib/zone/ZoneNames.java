package dev.badak.stdlib.zone;

import dev.badak.runtime.interrupt.StackRoom;
import java.time.ZoneId;
import java.time.zone.ZoneRulesProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names in the IANA database. The JDK's list has a few more, and lacks a few. */
final class ZoneNames {
  private static final Map<String, String> LINKS_THE_JDK_LACKS =
      Map.of(
          "EST", "America/Panama",
          "MST", "America/Phoenix",
          "HST", "Pacific/Honolulu",
          "ROC", "Asia/Taipei",
          "GMT+0", "Etc/GMT",
          "GMT-0", "Etc/GMT");

  private ZoneNames() {}

  static List<String> all() {
    List<String> names = new ArrayList<>(LINKS_THE_JDK_LACKS.keySet());
    for (String name : ZoneRulesProvider.getAvailableZoneIds()) {
      if (isIana(name)) {
        names.add(name);
      }
    }
    return names;
  }

  /** The name that equals the text when ASCII case is ignored, if one does. */
  static @Nullable String spelling(String text) {
    StackRoom.ensureAmple();
    if (ZoneRulesProvider.getAvailableZoneIds().contains(text)) {
      return isIana(text) ? text : null;
    }
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7F) {
        return null; // The Kelvin sign would match a K.
      }
    }
    for (String name : all()) {
      if (name.equalsIgnoreCase(text)) {
        return name;
      }
    }
    return null;
  }

  static ZoneId region(String name) {
    return ZoneId.of(name, LINKS_THE_JDK_LACKS);
  }

  private static boolean isIana(String name) {
    return !name.startsWith("SystemV/");
  }
}
