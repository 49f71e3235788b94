package dev.badak.stdlib.temporal;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.object.JsDuration;
import dev.badak.stdlib.temporal.object.JsInstant;
import dev.badak.stdlib.temporal.object.JsPlainDate;
import dev.badak.stdlib.temporal.object.JsPlainDateTime;
import dev.badak.stdlib.temporal.object.JsPlainMonthDay;
import dev.badak.stdlib.temporal.object.JsPlainTime;
import dev.badak.stdlib.temporal.object.JsPlainYearMonth;
import dev.badak.stdlib.temporal.object.JsZonedDateTime;

/** The Temporal object, Temporal.Now and the eight types. Intl adds their locale methods. */
public final class TemporalFamily implements Family {
  /** A type, with the intrinsics that belong to it. */
  private enum Type {
    DURATION("Duration", Intrinsic.TEMPORAL_DURATION, Intrinsic.TEMPORAL_DURATION_PROTOTYPE),
    INSTANT("Instant", Intrinsic.TEMPORAL_INSTANT, Intrinsic.TEMPORAL_INSTANT_PROTOTYPE),
    PLAIN_DATE("PlainDate", Intrinsic.TEMPORAL_PLAIN_DATE, Intrinsic.TEMPORAL_PLAIN_DATE_PROTOTYPE),
    PLAIN_DATE_TIME(
        "PlainDateTime",
        Intrinsic.TEMPORAL_PLAIN_DATE_TIME,
        Intrinsic.TEMPORAL_PLAIN_DATE_TIME_PROTOTYPE),
    PLAIN_MONTH_DAY(
        "PlainMonthDay",
        Intrinsic.TEMPORAL_PLAIN_MONTH_DAY,
        Intrinsic.TEMPORAL_PLAIN_MONTH_DAY_PROTOTYPE),
    PLAIN_TIME("PlainTime", Intrinsic.TEMPORAL_PLAIN_TIME, Intrinsic.TEMPORAL_PLAIN_TIME_PROTOTYPE),
    PLAIN_YEAR_MONTH(
        "PlainYearMonth",
        Intrinsic.TEMPORAL_PLAIN_YEAR_MONTH,
        Intrinsic.TEMPORAL_PLAIN_YEAR_MONTH_PROTOTYPE),
    ZONED_DATE_TIME(
        "ZonedDateTime",
        Intrinsic.TEMPORAL_ZONED_DATE_TIME,
        Intrinsic.TEMPORAL_ZONED_DATE_TIME_PROTOTYPE);

    private final String key;
    private final Intrinsic constructor;
    private final Intrinsic prototype;

    Type(String key, Intrinsic constructor, Intrinsic prototype) {
      this.key = key;
      this.constructor = constructor;
      this.prototype = prototype;
    }
  }

  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case TEMPORAL_DURATION -> DurationConstructorTable.construct(realm);
      case TEMPORAL_INSTANT -> InstantConstructorTable.construct(realm);
      case TEMPORAL_PLAIN_DATE -> PlainDateConstructorTable.construct(realm);
      case TEMPORAL_PLAIN_DATE_TIME -> PlainDateTimeConstructorTable.construct(realm);
      case TEMPORAL_PLAIN_MONTH_DAY -> PlainMonthDayConstructorTable.construct(realm);
      case TEMPORAL_PLAIN_TIME -> PlainTimeConstructorTable.construct(realm);
      case TEMPORAL_PLAIN_YEAR_MONTH -> PlainYearMonthConstructorTable.construct(realm);
      case TEMPORAL_ZONED_DATE_TIME -> ZonedDateTimeConstructorTable.construct(realm);
      default -> Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    for (Type type : Type.values()) {
      if (intrinsic == Intrinsic.TEMPORAL) {
        object.put(type.key, realm.intrinsic(type.constructor), Attributes.HIDDEN);
      } else if (intrinsic == type.constructor) {
        populateConstructor(realm, type, object);
      } else if (intrinsic == type.prototype) {
        populatePrototype(realm, type, object);
      }
    }
    if (intrinsic == Intrinsic.TEMPORAL) {
      object.put("Now", realm.intrinsic(Intrinsic.TEMPORAL_NOW), Attributes.HIDDEN);
      Family.putTag(object, "Temporal");
    } else if (intrinsic == Intrinsic.TEMPORAL_NOW) {
      NowObjectTable.install(realm, object);
      Family.putTag(object, "Temporal.Now");
    }
  }

  private static void populateConstructor(Realm realm, Type type, JsObject object) {
    Family.putPrototype(realm, object, type.prototype);
    switch (type) {
      case DURATION -> DurationConstructorTable.install(realm, object);
      case INSTANT -> InstantConstructorTable.install(realm, object);
      case PLAIN_DATE -> PlainDateConstructorTable.install(realm, object);
      case PLAIN_DATE_TIME -> PlainDateTimeConstructorTable.install(realm, object);
      case PLAIN_MONTH_DAY -> PlainMonthDayConstructorTable.install(realm, object);
      case PLAIN_TIME -> PlainTimeConstructorTable.install(realm, object);
      case PLAIN_YEAR_MONTH -> PlainYearMonthConstructorTable.install(realm, object);
      case ZONED_DATE_TIME -> ZonedDateTimeConstructorTable.install(realm, object);
    }
  }

  private static void populatePrototype(Realm realm, Type type, JsObject object) {
    String tag = "Temporal." + type.key;
    Family.putConstructor(realm, object, type.constructor);
    switch (type) {
      case DURATION -> {
        new Getters(realm, object, JsDuration.class, tag).ofDuration();
        DurationPrototypeTable.install(realm, object);
      }
      case INSTANT -> {
        new Getters(realm, object, JsInstant.class, tag).ofInstant();
        InstantPrototypeTable.install(realm, object);
      }
      case PLAIN_DATE -> {
        new Getters(realm, object, JsPlainDate.class, tag).ofDate();
        PlainDatePrototypeTable.install(realm, object);
      }
      case PLAIN_DATE_TIME -> {
        new Getters(realm, object, JsPlainDateTime.class, tag).ofDate().ofClock();
        PlainDateTimePrototypeTable.install(realm, object);
      }
      case PLAIN_MONTH_DAY -> {
        new Getters(realm, object, JsPlainMonthDay.class, tag).ofCalendar(Getters.OF_MONTH_DAY);
        PlainMonthDayPrototypeTable.install(realm, object);
      }
      case PLAIN_TIME -> {
        new Getters(realm, object, JsPlainTime.class, tag).ofClock();
        PlainTimePrototypeTable.install(realm, object);
      }
      case PLAIN_YEAR_MONTH -> {
        new Getters(realm, object, JsPlainYearMonth.class, tag).ofCalendar(Getters.OF_YEAR_MONTH);
        PlainYearMonthPrototypeTable.install(realm, object);
      }
      case ZONED_DATE_TIME -> {
        new Getters(realm, object, JsZonedDateTime.class, tag).ofDate().ofClock().ofInstant();
        ZonedDateTimePrototypeTable.install(realm, object);
      }
    }
    TemporalFamilyTable.install(realm, object);
    Family.putTag(object, tag);
  }

  /** Every type refuses to become a primitive, so that {@code <} cannot compare its strings. */
  @SuppressWarnings("DoNotCallSuggester") // Scripts call it.
  @Builtin(name = "valueOf")
  static Object valueOf(Realm realm, Object self) {
    throw Errors.typeError("A Temporal object has no primitive value: use compare() or equals()");
  }
}
