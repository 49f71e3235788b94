package dev.badak.node.crypto.x509;

import static java.util.stream.Collectors.joining;

import dev.badak.node.crypto.der.Der;
import dev.badak.runtime.value.Strings;
import java.util.ArrayList;
import java.util.List;

/** A distinguished name: levels, each of one attribute or a few. */
final class Name {
  record Attribute(String key, String value) {
    /** RFC 2253's escapes, so that no value can pass for several. */
    String text(boolean escapesControls) {
      StringBuilder text = new StringBuilder(key).append('=');
      for (int i = 0; i < value.length(); i++) {
        char c = value.charAt(i);
        boolean isEdge = (i == 0 && c == '#') || (c == ' ' && (i == 0 || i == value.length() - 1));
        if (escapesControls && (c < ' ' || c == 0x7f)) {
          text.append("\\%02X".formatted((int) c));
        } else {
          text.append(isEdge || ",+\"\\<>;".indexOf(c) >= 0 ? "\\" : "").append(c);
        }
      }
      return text.toString();
    }
  }

  private final List<List<Attribute>> levels = new ArrayList<>();

  Name(Der name) {
    for (Der level : name.children()) {
      levels.add(
          level.children().stream()
              .map(pair -> new Attribute(OidNames.orDotted(pair.get(0).oid()), pair.get(1).text()))
              .toList());
    }
  }

  List<Attribute> attributes() {
    return levels.stream().flatMap(List::stream).toList();
  }

  List<String> valuesOf(String key) {
    return attributes().stream().filter(a -> a.key.equals(key)).map(Attribute::value).toList();
  }

  /** A line for each level, the widest first. */
  String lines() {
    return levels.stream()
        .map(level -> level.stream().map(a -> a.text(true)).collect(joining(" + ")))
        .collect(joining("\n"));
  }

  /** RFC 2253's form. */
  String oneLine() {
    return levels.reversed().stream()
        .map(level -> level.reversed().stream().map(a -> a.text(false)).collect(joining("+")))
        .collect(joining(","));
  }

  /** Case and runs of spaces do not count. */
  boolean isSameAs(Name other) {
    return canonical().equals(other.canonical());
  }

  private List<Attribute> canonical() {
    return attributes().stream()
        .map(a -> new Attribute(a.key, a.value.strip().replaceAll("\\s+", " ")))
        .map(a -> new Attribute(a.key, Strings.lowerEach(a.value)))
        .toList();
  }
}
