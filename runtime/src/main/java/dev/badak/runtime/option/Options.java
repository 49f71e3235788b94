package dev.badak.runtime.option;

import java.util.HashMap;
import java.util.Map;

/** The settings of one engine: those that differ from their defaults. */
public record Options(Map<Option, Object> changed) {
  public static final Options DEFAULTS = new Options(Map.of());

  /**
   * A copy with one setting read from text.
   *
   * @throws IllegalArgumentException with a message for the user, if the text does not fit
   */
  public Options with(Option option, String text) {
    Map<Option, Object> copy = new HashMap<>(changed);
    copy.put(option, option.parse(text));
    return new Options(Map.copyOf(copy));
  }

  /**
   * A copy with settings written as on the command line: {@code --no-inlining --max-shapes=2}.
   *
   * @throws IllegalArgumentException with a message for the user, at one that is wrong
   */
  public Options withFlags(String flags) {
    Options options = this;
    for (String flag : flags.isBlank() ? new String[0] : flags.strip().split("\\s+", -1)) {
      String[] parts = flag.replaceFirst("^--", "").split("=", 2);
      Option negated = parts.length == 1 ? Option.negatedBy(parts[0]) : null;
      Option option = negated != null ? negated : Option.named(parts[0]);
      if (option == null) {
        throw new IllegalArgumentException("unknown option " + flag);
      }
      options = options.with(option, parts.length > 1 ? parts[1] : String.valueOf(negated == null));
    }
    return options;
  }

  public JitMode jit() {
    return (JitMode) value(Option.JIT);
  }

  public boolean isOn(Option option) {
    return (Boolean) value(option);
  }

  public int count(Option option) {
    return (Integer) value(option);
  }

  public String text(Option option) {
    return (String) value(option);
  }

  private Object value(Option option) {
    return changed.getOrDefault(option, option.defaultValue());
  }
}
