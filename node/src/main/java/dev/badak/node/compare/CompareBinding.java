package dev.badak.node.compare;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import java.util.Arrays;
import java.util.List;

/** The comparisons, for the parts that are written in JavaScript. */
public final class CompareBinding {
  private CompareBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    CompareBindingTable.install(realm, binding);
    return binding;
  }

  @Builtin(name = "isDeepStrictEqual", length = 3)
  static boolean isStrict(Realm realm, Object self, Object a, Object b, Object skipPrototype) {
    Likeness likeness =
        Conversions.toBoolean(skipPrototype) ? Likeness.STRICT_OF_ANY_CLASS : Likeness.STRICT;
    return new DeepEquality(realm, likeness).test(a, b);
  }

  @Builtin(name = "isDeepEqual", length = 2)
  static boolean isLoose(Realm realm, Object self, Object a, Object b) {
    return new DeepEquality(realm, Likeness.LOOSE).test(a, b);
  }

  @Builtin(name = "contains", length = 2)
  static boolean contains(Realm realm, Object self, Object actual, Object expected) {
    return new DeepEquality(realm, Likeness.PARTIAL).test(actual, expected);
  }

  /** Takes two lists of strings, and gives pairs of a side and a string. */
  @Builtin(name = "edits", length = 3)
  static Object edits(Realm realm, Object self, Object actual, Object expected, Object anyCommas) {
    JsArray pairs = JsArray.empty(realm);
    EditScript script =
        new EditScript(realm, texts(actual), texts(expected), Conversions.toBoolean(anyCommas));
    for (EditScript.Edit edit : script.shortest()) {
      pairs.append(JsArray.of(realm, edit.side(), edit.text()));
    }
    return pairs;
  }

  private static List<String> texts(Object list) {
    return Arrays.stream(Access.listFromArrayLike(list)).map(Conversions::toText).toList();
  }
}
