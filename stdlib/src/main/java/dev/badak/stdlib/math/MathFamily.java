package dev.badak.stdlib.math;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** The Math object and its constants. */
public final class MathFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject math) {
    MathObjectTable.install(realm, math);
    math.put("E", Math.E, Attributes.NONE);
    math.put("LN10", 2.302585092994046, Attributes.NONE);
    math.put("LN2", Logarithms.LN2, Attributes.NONE);
    math.put("LOG10E", 0.4342944819032518, Attributes.NONE);
    math.put("LOG2E", Logarithms.LOG2E, Attributes.NONE);
    math.put("PI", Math.PI, Attributes.NONE);
    math.put("SQRT1_2", Math.sqrt(0.5), Attributes.NONE);
    math.put("SQRT2", Math.sqrt(2), Attributes.NONE);
    Family.putTag(math, "Math");
  }
}
