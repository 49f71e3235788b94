package dev.badak.node.posix;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsObject;

/** Makes the objects that hold a module's constants. */
public final class ConstantTable {
  private ConstantTable() {}

  /**
   * The text has names and numbers in turn, between spaces; a leading zero means octal. Each {@code
   * %d} takes the next of the values.
   */
  public static JsObject of(String text, int... values) {
    int next = 0;
    JsObject table = JsObject.create(null);
    String[] words = text.split(" ", -1);
    for (int i = 0; i < words.length; i += 2) {
      int value = words[i + 1].equals("%d") ? values[next++] : Integer.decode(words[i + 1]);
      table.put(words[i], value, Attributes.ENUMERABLE);
    }
    return table;
  }
}
