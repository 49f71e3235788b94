package dev.badak.stdlib;

import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.time.DateFormatter;
import dev.badak.stdlib.intl.time.DurationWriter;
import dev.badak.stdlib.temporal.TemporalFamily;
import dev.badak.stdlib.temporal.object.JsDuration;
import dev.badak.stdlib.temporal.object.JsInstant;
import dev.badak.stdlib.temporal.object.JsPlainDate;
import dev.badak.stdlib.temporal.object.JsPlainDateTime;
import dev.badak.stdlib.temporal.object.JsPlainMonthDay;
import dev.badak.stdlib.temporal.object.JsPlainTime;
import dev.badak.stdlib.temporal.object.JsPlainYearMonth;
import dev.badak.stdlib.temporal.object.JsZonedDateTime;
import java.util.Map;

/**
 * Temporal, with the {@code toLocaleString} that ECMA-402 gives each type. It is here because Intl
 * builds on Temporal, and so that Intl loads only when one of these methods is called.
 */
final class LocalizedTemporal implements Family {
  private static final Map<Intrinsic, Class<? extends JsObject>> RECEIVERS =
      Map.of(
          Intrinsic.TEMPORAL_DURATION_PROTOTYPE, JsDuration.class,
          Intrinsic.TEMPORAL_INSTANT_PROTOTYPE, JsInstant.class,
          Intrinsic.TEMPORAL_PLAIN_DATE_PROTOTYPE, JsPlainDate.class,
          Intrinsic.TEMPORAL_PLAIN_DATE_TIME_PROTOTYPE, JsPlainDateTime.class,
          Intrinsic.TEMPORAL_PLAIN_MONTH_DAY_PROTOTYPE, JsPlainMonthDay.class,
          Intrinsic.TEMPORAL_PLAIN_TIME_PROTOTYPE, JsPlainTime.class,
          Intrinsic.TEMPORAL_PLAIN_YEAR_MONTH_PROTOTYPE, JsPlainYearMonth.class,
          Intrinsic.TEMPORAL_ZONED_DATE_TIME_PROTOTYPE, JsZonedDateTime.class);
  private static final String NAME = "toLocaleString";

  private final Family temporal = new TemporalFamily();

  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return temporal.create(realm, intrinsic);
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    temporal.populate(realm, intrinsic, object);
    Class<? extends JsObject> type = RECEIVERS.get(intrinsic);
    if (type != null) {
      String method = object.get(Symbol.TO_STRING_TAG) + ".prototype." + NAME;
      NativeClosure.Body body =
          (self, arguments) ->
              localize(realm, Family.receiver(self, type, method), arguments, method);
      object.put(NAME, NativeClosure.create(realm, NAME, 0, body), Attributes.HIDDEN);
    }
  }

  private static String localize(Realm realm, JsObject value, Object[] arguments, String method) {
    Object locales = Code.arg(arguments, 0);
    Object options = Code.arg(arguments, 1);
    return value instanceof JsDuration duration
        ? DurationWriter.localize(realm, duration.fields(), locales, options, method)
        : DateFormatter.localize(realm, value, locales, options, method);
  }
}
