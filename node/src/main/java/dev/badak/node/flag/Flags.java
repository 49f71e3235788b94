package dev.badak.node.flag;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.object.Realm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code NODE_OPTIONS} and then the command line gave for each {@link Flag}. */
public final class Flags {
  /** The command line's flags as they were written, engine options among them. */
  public final List<String> execArgv = new ArrayList<>();

  private final Map<Flag, List<String>> given = new HashMap<>();

  public static Flags of(Realm realm) {
    return requireNonNull(realm.agent.attachment(Flags.class));
  }

  /** The value of a switch is "true" or "false". */
  public void add(Flag flag, String value) {
    List<String> values = new ArrayList<>(all(flag));
    values.add(value);
    given.put(flag, values);
  }

  public void remove(Flag flag) {
    given.remove(flag);
  }

  public boolean isOn(Flag flag) {
    String value = last(flag);
    return value == null ? flag.isOnByDefault() : value.equals("true");
  }

  /** For a flag where a later value overrides an earlier one. */
  public @Nullable String last(Flag flag) {
    List<String> values = all(flag);
    return values.isEmpty() ? null : values.getLast();
  }

  /** For a flag that may be repeated. */
  public List<String> all(Flag flag) {
    return given.getOrDefault(flag, List.of());
  }
}
