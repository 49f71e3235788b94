package dev.badak.stdlib.temporal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNullElse;

import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.object.CalendarObject;
import dev.badak.stdlib.temporal.object.ClockObject;
import dev.badak.stdlib.temporal.object.ExactObject;
import dev.badak.stdlib.temporal.object.JsDuration;
import dev.badak.stdlib.temporal.time.Unit;
import java.time.temporal.IsoFields;
import java.util.List;

/**
 * Defines the getters that several types have in common. Each prototype gets functions of its own,
 * which accept only its own type.
 */
final class Getters {
  static final List<String> OF_MONTH_DAY = List.of("calendarId", "monthCode", "day");
  static final List<String> OF_YEAR_MONTH =
      List.of(
          "calendarId",
          "era",
          "eraYear",
          "year",
          "month",
          "monthCode",
          "daysInMonth",
          "daysInYear",
          "monthsInYear",
          "inLeapYear");
  static final List<String> OF_DAY =
      List.of("day", "dayOfWeek", "dayOfYear", "weekOfYear", "yearOfWeek", "daysInWeek");

  private final Realm realm;
  private final JsObject prototype;
  private final Class<?> type;
  private final String owner;

  Getters(Realm realm, JsObject prototype, Class<?> type, String tag) {
    this.realm = realm;
    this.prototype = prototype;
    this.type = type;
    this.owner = tag + ".prototype.";
  }

  Getters ofCalendar(List<String> names) {
    for (String name : names) {
      define(name, (self, _) -> calendarField((CalendarObject) checked(self, name), name));
    }
    return this;
  }

  Getters ofDate() {
    return ofCalendar(OF_YEAR_MONTH).ofCalendar(OF_DAY);
  }

  Getters ofClock() {
    for (Unit unit : Unit.OF_TIME) {
      String name = unit.singular();
      define(
          name,
          (self, _) -> unit.onClock(((ClockObject) checked(self, name)).time().toNanoOfDay()));
    }
    return this;
  }

  Getters ofInstant() {
    String millis = "epochMilliseconds";
    String nanos = "epochNanoseconds";
    define(
        millis,
        (self, _) -> Numbers.box(((ExactObject) checked(self, millis)).instant().toEpochMilli()));
    define(nanos, (self, _) -> ((ExactObject) checked(self, nanos)).epochNanoseconds());
    return this;
  }

  Getters ofDuration() {
    for (Unit unit : Unit.ALL) {
      String name = unit.plural();
      define(name, (self, _) -> Numbers.box(((JsDuration) checked(self, name)).fields().get(unit)));
    }
    return this;
  }

  private void define(String name, NativeClosure.Body body) {
    Accessor accessor = new Accessor(NativeClosure.create(realm, "get " + name, 0, body), null);
    prototype.put(name, accessor, Attributes.CONFIGURABLE | Attributes.ACCESSOR);
  }

  private Object checked(Object self, String name) {
    if (self.getClass() != type) {
      throw Family.incompatible(self, owner + name);
    }
    return self;
  }

  /** Only the ISO calendar numbers its weeks. */
  private static Object calendarField(CalendarObject object, String name) {
    boolean iso = object.calendar().isIso();
    return switch (name) {
      case "calendarId" -> object.calendar().id();
      case "era" -> requireNonNullElse(object.calendarDate().era(), UNDEFINED);
      case "eraYear" -> requireNonNullElse(object.calendarDate().eraYear(), UNDEFINED);
      case "year" -> object.calendarDate().year();
      case "month" -> object.calendarDate().month();
      case "monthCode" -> object.calendarDate().monthCode().toString();
      case "day" -> object.calendarDate().day();
      case "dayOfWeek" -> object.isoDate().getDayOfWeek().getValue();
      case "dayOfYear" -> object.calendarDate().dayOfYear();
      case "weekOfYear" ->
          iso ? object.isoDate().get(IsoFields.WEEK_OF_WEEK_BASED_YEAR) : UNDEFINED;
      case "yearOfWeek" -> iso ? object.isoDate().get(IsoFields.WEEK_BASED_YEAR) : UNDEFINED;
      case "daysInWeek" -> 7;
      case "daysInMonth" -> object.calendarDate().daysInMonth();
      case "daysInYear" -> object.calendarDate().daysInYear();
      case "monthsInYear" -> object.calendarDate().monthsInYear();
      case "inLeapYear" -> object.calendarDate().inLeapYear();
      default -> throw new IllegalArgumentException(name);
    };
  }
}
