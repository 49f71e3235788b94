package dev.badak.stdlib.intl.text;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.locale.DefaultLocale;
import dev.badak.stdlib.intl.service.Memo;
import dev.badak.stdlib.intl.service.Service;

/** ECMA-402 #collator-objects */
public final class JsCollator extends Service {
  /** The order that {@code localeCompare} last used, which a sort asks for at every step. */
  private record Recent(Object locales, Ordering ordering) {}

  /** Of the default locale. */
  private record Usual(boolean isEnglish) {}

  private final Ordering ordering;

  private JsCollator(JsObject prototype, Ordering ordering) {
    super(prototype);
    this.ordering = ordering;
  }

  /** ECMA-402 #sup-String.prototype.localeCompare */
  public static int localeCompare(
      Realm realm, String left, String right, Object locales, Object options) {
    int order =
        options == UNDEFINED && isEnglish(realm, locales)
            ? AsciiOrder.compare(left, right)
            : AsciiOrder.UNKNOWN;
    if (order != AsciiOrder.UNKNOWN) {
      return order;
    }
    Recent recent = realm.agent.attachment(Recent.class);
    if (recent != null && recent.locales == locales && options == UNDEFINED) {
      return recent.ordering.compare(left, right);
    }
    Ordering ordering = Ordering.of(realm, locales, options, "String.prototype.localeCompare");
    if (Memo.isPlainCall(locales, options)) {
      realm.agent.attach(Recent.class, new Recent(locales, ordering));
    }
    return ordering.compare(left, right);
  }

  private static boolean isEnglish(Realm realm, Object locales) {
    if (locales != UNDEFINED) {
      return "en".equals(locales) || "en-US".equals(locales);
    }
    Usual usual = realm.agent.attachment(Usual.class);
    if (usual == null) {
      StackRoom.ensureAmple();
      usual =
          realm.agent.attach(
              Usual.class, new Usual(AsciiOrder.suitsDefault(DefaultLocale.requested(realm))));
    }
    return usual.isEnglish;
  }

  @Builtin(name = "Collator", kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget, Object locales, Object options) {
    return new JsCollator(
        prototypeFor(realm, newTarget, Intrinsic.INTL_COLLATOR_PROTOTYPE),
        Ordering.of(realm, locales, options, "Intl.Collator"));
  }

  @Builtin(name = "resolvedOptions")
  static JsObject resolvedOptions(Realm realm, Object self) {
    return Family.receiver(self, JsCollator.class, "Intl.Collator.prototype.resolvedOptions")
        .ordering
        .report(realm);
  }

  @Builtin(name = "compare", kind = Builtin.Kind.GETTER)
  static JsFunction compare(Realm realm, Object self) {
    JsCollator collator =
        Family.receiver(self, JsCollator.class, "Intl.Collator.prototype.compare");
    return collator.bound(
        realm,
        2,
        (_, arguments) ->
            collator.ordering.compare(
                Conversions.toText(Code.arg(arguments, 0)),
                Conversions.toText(Code.arg(arguments, 1))));
  }
}
