package dev.badak.node.api;

import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import dev.badak.runtime.object.Realm;

/**
 * Lets a part in JavaScript put off loading what it exports. Unlike a getter, such an export is an
 * ordinary property to the programs that copy or replace it.
 */
final class LazyBinding {
  private LazyBinding() {}

  static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    LazyBindingTable.install(realm, binding);
    return binding;
  }

  /** The property's value is what {@code make} returns, called when it is first needed. */
  @Builtin(name = "defineLazy")
  static void defineLazy(Realm realm, Object self, Object target, Object name, Object make) {
    ((JsObject) target).putLazy(toText(name), new Made((JsFunction) make), Attributes.ALL);
  }

  private static final class Made extends LazyValue {
    private final JsFunction make;

    Made(JsFunction make) {
      this.make = make;
    }

    @Override
    protected Object create() {
      return make.apply(UNDEFINED, new Object[0]);
    }
  }
}
