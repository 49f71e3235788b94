package dev.badak.runtime.option;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A setting. Its default also fixes its type: a switch, a count, a text or a {@link JitMode}. */
public enum Option {
  JIT("jit", JitMode.AUTO, "when to compile: auto, off, eager or stress"),
  ALLOW_NATIVES("allow-natives-syntax", false, "allow %OptimizeFunctionOnNextCall(f) and its kin"),
  TIME_ZONE("time-zone", "", "the zone of local times, such as Asia/Jakarta, in place of TZ"),
  LOCALE("locale", "", "the default locale, such as id-ID, in place of LC_ALL and LANG"),
  TIER_UP_THRESHOLD(
      "tier-up-threshold", 1000, "calls and loop iterations before a function is hot"),
  OSR_THRESHOLD("osr-threshold", 4000, "iterations before a running loop is compiled"),
  REGEX_THRESHOLD(
      "regex-threshold", 100_000_000, "steps of matching before a regular expression is hot"),
  DEOPT_TOLERANCE("deopt-tolerance", 20, "deoptimisations before a function is compiled again"),
  MAX_INLINED_SIZE("max-inlined-size", 80, "the largest function to inline, in operations"),
  MAX_METHOD_SIZE(
      "max-method-size", 16000, "the most bytecode for one method; a larger function is split"),
  INLINING_BUDGET("inlining-budget", 300, "operations to inline into one function");

  private final String flag;

  @SuppressWarnings("ImmutableEnumChecker") // A Boolean, an Integer, a String or an enum constant.
  private final Object defaultValue;

  private final String help;

  Option(String flag, Object defaultValue, String help) {
    this.flag = flag;
    this.defaultValue = defaultValue;
    this.help = help;
  }

  /** Its name on the command line, without the dashes. */
  public String flag() {
    return flag;
  }

  public Object defaultValue() {
    return defaultValue;
  }

  public String help() {
    return help;
  }

  public static @Nullable Option named(String flag) {
    for (Option option : values()) {
      if (option.flag.equals(flag)) {
        return option;
      }
    }
    return null;
  }

  Object parse(String text) {
    if (defaultValue instanceof JitMode) {
      for (JitMode mode : JitMode.values()) {
        if (mode.name().equalsIgnoreCase(text)) {
          return mode;
        }
      }
    } else if (defaultValue instanceof Integer) {
      if (text.matches("\\d{1,9}")) {
        return Integer.valueOf(text);
      }
    } else if (defaultValue instanceof String) {
      if (this != TIME_ZONE || text.isEmpty() || isZone(text)) {
        return text;
      }
    } else if (text.equals("true") || text.equals("false")) {
      return Boolean.valueOf(text);
    }
    throw new IllegalArgumentException(
        "invalid value '" + text + "' for --" + flag + " (" + help + ")");
  }

  private static boolean isZone(String text) {
    return ZoneId.getAvailableZoneIds().contains(text)
        || text.matches("[+-](0\\d|1[0-7]):[0-5]\\d");
  }
}
