package dev.badak.node.glob;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A pattern for whole paths. Either slash separates its names, so there is no escape character.
 *
 * @param choices what its braces expand to. An empty first name is the root, and an empty last name
 *     asks for a directory.
 */
public record Glob(List<List<NamePattern>> choices) {
  public static Glob of(String pattern) {
    List<List<NamePattern>> choices = new ArrayList<>();
    for (String choice : Braces.expand(pattern.replace('\\', '/'))) {
      choices.add(namesOf(choice).stream().map(NamePattern::new).toList());
    }
    return new Glob(choices);
  }

  public boolean matches(String path) {
    List<String> names = namesOf(path);
    return choices.stream().anyMatch(choice -> matches(choice, names));
  }

  /** Tracks every place in the pattern that the names so far can have reached. */
  private static boolean matches(List<NamePattern> pattern, List<String> names) {
    BitSet places = new BitSet();
    places.set(0);
    for (int n = 0; n < names.size(); n++) {
      String name = names.get(n);
      if (name.isEmpty() && n > 0 && places.get(pattern.size())) {
        return true;
      }
      BitSet next = new BitSet();
      for (int at = 0; at < pattern.size(); at++) {
        if (places.get(at) && pattern.get(at).isDeep()) {
          places.set(at + 1);
          if (!name.startsWith(".")) {
            next.set(at, at + 2);
          }
        } else if (places.get(at) && pattern.get(at).matches(name)) {
          next.set(at + 1);
        }
      }
      places = next;
    }
    return places.get(pattern.size());
  }

  /** Drops inner dots and empty names, and lets {@code ..} cancel the name before it. */
  private static List<String> namesOf(String path) {
    List<String> names = new ArrayList<>();
    String[] pieces = path.split("/", -1);
    for (int i = 0; i < pieces.length; i++) {
      String name = pieces[i];
      boolean isInner = i > 0 && i < pieces.length - 1;
      if (name.equals("..") && !names.isEmpty() && isCancellable(names.getLast())) {
        names.removeLast();
      } else if (!isInner || !(name.isEmpty() || name.equals("."))) {
        names.add(name);
      }
    }
    return names.isEmpty() ? List.of(".") : names;
  }

  private static boolean isCancellable(String name) {
    return !List.of("", ".", "..", "**").contains(name);
  }
}
