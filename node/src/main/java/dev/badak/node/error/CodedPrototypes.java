package dev.badak.node.error;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.stdlib.family.Family;
import java.util.HashMap;
import java.util.Map;

/** What lies between a coded error and its standard prototype, to put the code in its text. */
final class CodedPrototypes {
  private final Map<Intrinsic, JsObject> prototypes = new HashMap<>();

  private CodedPrototypes() {}

  static JsObject of(Realm realm, Intrinsic standard) {
    CodedPrototypes all = realm.attachment(CodedPrototypes.class);
    if (all == null) {
      all = realm.attach(CodedPrototypes.class, new CodedPrototypes());
    }
    JsObject prototype = all.prototypes.get(standard);
    if (prototype == null) {
      prototype = Family.inheriting(realm, standard);
      CodedPrototypesTable.install(realm, prototype);
      all.prototypes.put(standard, prototype);
    }
    return prototype;
  }

  @Builtin(name = "toString")
  static Object describe(Realm realm, Object self) {
    return field(realm, self, "name")
        + " ["
        + field(realm, self, "code")
        + "]: "
        + field(realm, self, "message");
  }

  private static String field(Realm realm, Object error, String key) {
    return Conversions.toText(Access.get(realm, error, key));
  }
}
