package dev.badak.node.flag;

import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/**
 * The flags for the parts that are written in JavaScript. Under each flag's name, such as {@code
 * '--test-only'}, is a boolean for a switch, and otherwise the array of the values given.
 */
public final class FlagsBinding {
  private FlagsBinding() {}

  public static JsObject create(Realm realm) {
    Flags flags = Flags.of(realm);
    JsObject binding = JsObject.create(null);
    for (Flag flag : Flag.values()) {
      binding.put(
          "--" + flag.word,
          flag.isSwitch() ? flags.isOn(flag) : JsArray.copyOf(realm, flags.all(flag)));
    }
    return binding;
  }
}
