package dev.badak.stdlib.temporal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.FieldBag;
import dev.badak.stdlib.temporal.argument.OptionBag;
import dev.badak.stdlib.temporal.argument.PlainArguments;
import dev.badak.stdlib.temporal.calendar.DateFields;
import dev.badak.stdlib.temporal.object.JsPlainDate;
import dev.badak.stdlib.temporal.object.JsPlainMonthDay;
import dev.badak.stdlib.temporal.text.IsoWriter;
import dev.badak.stdlib.temporal.text.Showing;
import dev.badak.stdlib.temporal.time.Overflow;

/** ECMA-262 #sec-properties-of-the-temporal-plainmonthday-prototype-object */
final class PlainMonthDayPrototype {
  private PlainMonthDayPrototype() {}

  @Builtin(name = "with", length = 1)
  static Object with(Realm realm, Object self, Object changes, Object options) {
    JsPlainMonthDay day = cast(self, "with");
    DateFields fields =
        FieldBag.ofChanges(changes, day.calendar(), FieldBag.DATE)
            .date
            .defaultMonthAndDay(day.calendarDate());
    return JsPlainMonthDay.of(
        realm, fields.toMonthDay(OptionBag.of(options).overflow()), day.calendar());
  }

  @Builtin(name = "equals", length = 1)
  static boolean isEqual(Realm realm, Object self, Object other) {
    return cast(self, "equals").hasSameDate(PlainArguments.toMonthDay(realm, other, UNDEFINED));
  }

  @Builtin(name = "toString")
  static String toText(Realm realm, Object self, Object options) {
    return text(cast(self, "toString"), OptionBag.of(options).calendarName());
  }

  @Builtin(name = "toJSON")
  static String toJson(Realm realm, Object self) {
    return text(cast(self, "toJSON"), Showing.AUTO);
  }

  @Builtin(name = "toPlainDate", length = 1)
  static Object toPlainDate(Realm realm, Object self, Object item) {
    JsPlainMonthDay day = cast(self, "toPlainDate");
    DateFields fields =
        FieldBag.ofRest(item, day.calendar(), FieldBag.YEAR).defaultMonthAndDay(day.calendarDate());
    return JsPlainDate.of(realm, fields.toDate(Overflow.CONSTRAIN), day.calendar());
  }

  private static String text(JsPlainMonthDay day, Showing showing) {
    IsoWriter out = new IsoWriter();
    return (IsoWriter.needsWholeDate(day.calendar(), showing)
            ? out.date(day.isoDate())
            : out.monthDay(day.isoDate()))
        .calendar(day.calendar(), showing)
        .toString();
  }

  private static JsPlainMonthDay cast(Object self, String method) {
    if (self instanceof JsPlainMonthDay receiver) {
      return receiver;
    }
    throw Family.incompatible(self, "Temporal.PlainMonthDay.prototype." + method);
  }
}
