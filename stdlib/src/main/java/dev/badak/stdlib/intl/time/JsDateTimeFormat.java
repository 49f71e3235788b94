package dev.badak.stdlib.intl.time;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.locale.HourCycles;
import dev.badak.stdlib.intl.service.LegacyConstructor;
import dev.badak.stdlib.intl.service.Part;
import dev.badak.stdlib.intl.service.Report;
import dev.badak.stdlib.intl.service.Service;
import dev.badak.stdlib.zone.Zone;
import java.util.List;
import java.util.Map;

/** ECMA-402 #datetimeformat-objects */
public final class JsDateTimeFormat extends Service {
  private final DateFormatter formatter;
  private final Zone zone;

  private JsDateTimeFormat(JsObject prototype, Realm realm, DateFormatter formatter) {
    super(prototype);
    this.formatter = formatter;
    this.zone = formatter.zone(realm);
  }

  @Builtin(name = "DateTimeFormat", kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget, Object locales, Object options) {
    return new JsDateTimeFormat(
        prototypeFor(realm, newTarget, Intrinsic.INTL_DATE_TIME_FORMAT_PROTOTYPE),
        realm,
        DateFormatter.of(realm, locales, options, Subject.TIME_VALUE, "Intl.DateTimeFormat"));
  }

  @Builtin(name = "resolvedOptions")
  static JsObject resolvedOptions(Realm realm, Object self) {
    JsDateTimeFormat format = unwrap(realm, self, "Intl.DateTimeFormat.prototype.resolvedOptions");
    DateStyle style = format.formatter.style;
    Report report =
        new Report(realm)
            .add("locale", format.formatter.tag)
            .add("calendar", style.calendar())
            .add("numberingSystem", style.numberingSystem())
            .add("timeZone", format.zone.id());
    Map<Component, DatePattern.Token> fields =
        format.formatter.writer(realm, Subject.TIME_VALUE).pattern.fields();
    if (fields.containsKey(Component.HOUR)) {
      report.add("hourCycle", style.hourCycle());
      report.add("hour12", HourCycles.isTwelve(style.hourCycle()));
    }
    if (!style.isStyled()) {
      fields.forEach((component, field) -> report.add(component.option, component.describe(field)));
    }
    return report.add("dateStyle", style.dateStyle()).add("timeStyle", style.timeStyle()).build();
  }

  @Builtin(name = "formatToParts", length = 1)
  static JsArray formatToParts(Realm realm, Object self, Object date) {
    JsDateTimeFormat format = cast(self, "Intl.DateTimeFormat.prototype.formatToParts");
    Moment moment = format.moment(operand(date));
    return Part.toArray(realm, format.formatter.writer(realm, moment.subject()).parts(moment));
  }

  @Builtin(name = "format", kind = Builtin.Kind.GETTER)
  static JsFunction format(Realm realm, Object self) {
    JsDateTimeFormat format = unwrap(realm, self, "Intl.DateTimeFormat.prototype.format");
    return format.bound(
        realm,
        1,
        (_, arguments) ->
            format.formatter.format(realm, format.moment(operand(Code.arg(arguments, 0)))));
  }

  @Builtin(name = "formatRange", length = 2)
  static String formatRange(Realm realm, Object self, Object start, Object end) {
    JsDateTimeFormat format = cast(self, "Intl.DateTimeFormat.prototype.formatRange");
    return Part.join(format.range(realm, start, end));
  }

  @Builtin(name = "formatRangeToParts", length = 2)
  static JsArray formatRangeToParts(Realm realm, Object self, Object start, Object end) {
    JsDateTimeFormat format = cast(self, "Intl.DateTimeFormat.prototype.formatRangeToParts");
    return Part.toRangeArray(realm, format.range(realm, start, end));
  }

  private List<Part> range(Realm realm, Object start, Object end) {
    if (start == UNDEFINED || end == UNDEFINED) {
      throw Errors.typeError(
          "Invalid " + (start == UNDEFINED ? "start" : "end") + "Date : undefined");
    }
    Object first = operand(start);
    Object last = operand(end);
    if (Subject.of(first) != Subject.of(last)) {
      throw Errors.typeError("The ends of a range must be of the same type");
    }
    Moment from = moment(first);
    Moment to = moment(last);
    return formatter.writer(realm, from.subject()).rangeParts(from, to);
  }

  /** A Temporal date or time, or else a time value as a Double. */
  private static Object operand(Object date) {
    if (date == UNDEFINED) {
      return (double) System.currentTimeMillis();
    }
    return Subject.of(date) != null ? date : Double.valueOf(Conversions.toNumber(date));
  }

  private Moment moment(Object operand) {
    Subject subject = Subject.of(operand);
    if (subject == null) {
      return Moment.ofTimeValue(Subject.TIME_VALUE, (Double) operand, zone);
    } else if (subject == Subject.ZONED_DATE_TIME) {
      throw Errors.typeError("A ZonedDateTime has its own time zone: use its toLocaleString");
    }
    return Moment.ofTemporal(subject, operand, zone, formatter.style.calendar());
  }

  private static JsDateTimeFormat cast(Object self, String method) {
    return Family.receiver(self, JsDateTimeFormat.class, method);
  }

  private static JsDateTimeFormat unwrap(Realm realm, Object self, String method) {
    return LegacyConstructor.unwrap(
        realm, self, JsDateTimeFormat.class, Intrinsic.INTL_DATE_TIME_FORMAT, method);
  }
}
