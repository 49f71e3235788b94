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
