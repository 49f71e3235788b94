package dev.badak.stdlib.date;

import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** A date as a parser finds it in a text. */
final class WrittenDate {
  /** See {@link TimeValues}. */
  final double[] fields = TimeValues.startOfYear(0);

  /** Minutes ahead of UTC; null for local time. */
  @Nullable Double offset;

  /** Any month may have 31 days, which run into the next; 24:00 is the end of the day. */
  boolean isInRange() {
    double afterHour =
        fields[TimeValues.MINUTE] + fields[TimeValues.SECOND] + fields[TimeValues.MILLISECOND];
    return fields[TimeValues.MONTH] >= 0
        && fields[TimeValues.MONTH] < 12
        && isDayOfMonth(fields[TimeValues.DAY])
        && fields[TimeValues.HOUR] <= (afterHour == 0 ? 24 : 23)
        && fields[TimeValues.MINUTE] < 60
        && fields[TimeValues.SECOND] < 60;
  }

  static boolean isDayOfMonth(double number) {
    return number >= 1 && number <= 31;
  }

  double toTime(Realm realm) {
    double time = TimeValues.compose(fields);
    return offset == null
        ? LocalZone.of(realm).toUtc(time)
        : time - offset * TimeValues.MS_PER_MINUTE;
  }
}
