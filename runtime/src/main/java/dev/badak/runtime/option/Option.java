package dev.badak.runtime.option;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A setting. Its default also fixes its type: a switch, a count, a text or a {@link JitMode}. */
public enum Option {
  JIT("jit", JitMode.AUTO, "when to compile: auto, off, eager or stress"),
  ALLOW_NATIVES("allow-natives-syntax", false, "allow %OptimizeFunctionOnNextCall(f) and its kin"),
  TIME_ZONE("time-zone", "", "the zone of local times, such as Asia/Jakarta, in place of TZ"),
  LOCALE("locale", "", "the default locale, such as id-ID, in place of LC_ALL and LANG"),
  MAX_BIGINT_BITS("max-bigint-bits", 1 << 30, "the size of the largest BigInt"),
  TIER_UP_THRESHOLD(
      "tier-up-threshold", 1000, "calls and loop iterations before a large function is hot"),
  OSR_THRESHOLD("osr-threshold", 4000, "iterations before a running loop is compiled"),
  REGEX_THRESHOLD(
      "regex-threshold", 100_000_000, "steps of matching before a regular expression is hot"),
  DEOPT_TOLERANCE("deopt-tolerance", 20, "deoptimisations before a function is compiled again"),
  MAX_INLINED_SIZE("max-inlined-size", 80, "the largest function to inline, in operations"),
  MAX_METHOD_SIZE(
      "max-method-size", 16000, "the most bytecode for one method; a larger function is split"),
  INLINING_BUDGET("inlining-budget", 300, "operations to inline into one function"),
  MAX_INLINING_DEPTH("max-inlining-depth", 6, "how deep inlined functions may nest"),
  MAX_SHAPES("max-shapes", 8, "shapes in an inline cache before it is megamorphic"),
  MAX_CALL_TARGETS("max-call-targets", 4, "functions that a call remembers"),
  SHARED_CACHE_SIZE("shared-cache-size", 8192, "handlers kept for all megamorphic sites"),
  REGEX_CACHE_SIZE("regex-cache-size", 1024, "parsed regular expressions that are kept"),
  DETERMINISTIC("deterministic", false, "compile on the JavaScript thread, so that runs repeat"),

  INLINE_CACHES("inline-caches", true, "remember where each site found a property"),
  UNBOXED_FIELDS("unboxed-fields", true, "keep numbers in objects without a box"),
  ELEMENT_KINDS("element-kinds", true, "keep numbers and booleans in arrays without a box"),
  ALLOCATION_SITES("allocation-sites", true, "make objects and arrays as earlier ones ended up"),
  ARRAY_ITERATION("array-iteration", true, "loop over an array without an iterator"),
  LAZY_ARGUMENTS("lazy-arguments", true, "read arguments without making its object"),
  SPECULATION("speculation", true, "compile for what the interpreter has seen"),
  OSR("osr", true, "compile a loop while it runs"),
  BRANCH_PRUNING("branch-pruning", true, "leave out code that has never run"),
  INLINING("inlining", true, "build small functions into their callers"),
  POLYMORPHIC_INLINING("polymorphic-inlining", true, "inline at calls with several targets"),
  ARRAY_CALLBACKS("array-callbacks", true, "turn forEach, map and their kin into loops"),
  DIRECT_RECURSION("direct-recursion", true, "let a function call itself with unboxed values"),
  INTRINSICS("intrinsics", true, "turn the hottest built-ins into a few instructions"),
  DIRECT_BUILTINS("direct-builtins", true, "call a known built-in as a static method"),
  INLINE_ALLOCATION("inline-allocation", true, "allocate in line, where HotSpot can remove it"),
  CONSTANT_FOLDING("constant-folding", true, "treat unchanged variables and methods as constants"),
  STABLE_SHAPES("stable-shapes", true, "trust a shape that no object has left"),
  LOAD_ELIMINATION("load-elimination", true, "reuse the value last read or written"),
  REPRESENTATION_SELECTION("representation-selection", true, "unbox the variables of loops"),
  CHECK_ELIMINATION("check-elimination", true, "share equal checks and computations"),
  OVERFLOW_ELIMINATION("overflow-elimination", true, "let sums wrap where 32 bits are used"),
  REGEX_COMPILER("regex-compiler", true, "compile hot regular expressions");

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

  /** Whether it is one that an experiment switches off. These are the switches that start on. */
  public boolean isOptimisation() {
    return Boolean.TRUE.equals(defaultValue);
  }

  /** The switch that a flag such as {@code no-inlining} turns off. */
  public static @Nullable Option negatedBy(String flag) {
    Option option = flag.startsWith("no-") ? named(flag.substring("no-".length())) : null;
    return option != null && option.defaultValue instanceof Boolean ? option : null;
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
      if (text.matches("\\d{1,10}") && Long.parseLong(text) <= Integer.MAX_VALUE) {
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
