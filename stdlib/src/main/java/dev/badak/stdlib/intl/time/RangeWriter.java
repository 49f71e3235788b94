package dev.badak.stdlib.intl.time;

import com.ibm.icu.text.DateFormat;
import com.ibm.icu.text.DateIntervalFormat;
import com.ibm.icu.text.DateIntervalInfo;
import com.ibm.icu.text.DateTimePatternGenerator;
import com.ibm.icu.text.FormattedValue;
import com.ibm.icu.util.Calendar;
import com.ibm.icu.util.GregorianCalendar;
import com.ibm.icu.util.TimeZone;
import com.ibm.icu.util.ULocale;
import dev.badak.stdlib.intl.service.Fields;
import dev.badak.stdlib.intl.service.Part;
import java.text.Format;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;

/** Writes a range of dates, in which ICU leaves out what the two ends have in common. */
final class RangeWriter {
  @SuppressWarnings("deprecation") // ICU marks the related year as internal.
  private static final Map<Format.Field, String> PART_NAMES =
      Map.ofEntries(
          Map.entry(DateFormat.Field.ERA, "era"),
          Map.entry(DateFormat.Field.YEAR, "year"),
          Map.entry(DateFormat.Field.RELATED_YEAR, "relatedYear"),
          Map.entry(DateFormat.Field.MONTH, "month"),
          Map.entry(DateFormat.Field.DAY_OF_MONTH, "day"),
          Map.entry(DateFormat.Field.DAY_OF_WEEK, "weekday"),
          Map.entry(DateFormat.Field.DOW_LOCAL, "weekday"),
          Map.entry(DateFormat.Field.AM_PM, "dayPeriod"),
          Map.entry(DateFormat.Field.FLEXIBLE_DAY_PERIOD, "dayPeriod"),
          Map.entry(DateFormat.Field.HOUR0, "hour"),
          Map.entry(DateFormat.Field.HOUR1, "hour"),
          Map.entry(DateFormat.Field.HOUR_OF_DAY0, "hour"),
          Map.entry(DateFormat.Field.HOUR_OF_DAY1, "hour"),
          Map.entry(DateFormat.Field.MINUTE, "minute"),
          Map.entry(DateFormat.Field.SECOND, "second"),
          Map.entry(DateFormat.Field.MILLISECOND, "fractionalSecond"),
          Map.entry(DateFormat.Field.TIME_ZONE, "timeZoneName"));

  private final DateIntervalFormat format;
  private final Calendar blank;
  private final String yearPart;

  RangeWriter(DateStyle style, DatePattern pattern) {
    ULocale locale = style.icu().setKeywordValue("hours", style.hourCycle());
    String skeleton = DateTimePatternGenerator.getEmptyInstance().getSkeleton(pattern.skeleton());
    // Without data of its own, a second formatter for a skeleton repeats the date within one day.
    format = DateIntervalFormat.getInstance(skeleton, locale, new DateIntervalInfo(locale));
    yearPart = style.isCyclic() ? "yearName" : "year";
    blank = Calendar.getInstance(TimeZone.GMT_ZONE, locale);
    if (blank instanceof GregorianCalendar gregorian) {
      // ECMAScript's calendar was never Julian.
      gregorian.setGregorianChange(Date.from(Instant.ofEpochMilli(Long.MIN_VALUE)));
    }
  }

  /** Every part is shared if the pattern shows no difference between the ends. */
  List<Part> parts(Moment start, Moment end) {
    TimeZone zone = ZoneField.toIcu(start.zone());
    FormattedValue range = format.formatToValue(calendarAt(start, zone), calendarAt(end, zone));
    return Fields.splitRange(
            range, (field, _) -> field == DateFormat.Field.YEAR ? yearPart : PART_NAMES.get(field))
        .stream()
        .map(part -> new Part(part.type(), DatePattern.plainSpaces(part.value()), part.detail()))
        .toList();
  }

  private Calendar calendarAt(Moment moment, TimeZone zone) {
    Calendar calendar = blank.clone();
    calendar.setTimeZone(zone);
    calendar.setTimeInMillis(moment.epochMillis());
    return calendar;
  }
}
