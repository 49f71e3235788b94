package dev.badak.stdlib.intl.time;

import com.ibm.icu.text.TimeZoneFormat;
import com.ibm.icu.util.TimeZone;
import com.ibm.icu.util.ULocale;
import dev.badak.stdlib.zone.Zone;

/** Writes the name of a zone, or its offset. */
final class ZoneField implements DateField {
  private final TimeZoneFormat format;
  private final TimeZoneFormat.Style style;
  private final boolean wide;
  private Zone last = Zone.UTC;
  private TimeZone lastInIcu = toIcu(Zone.UTC);

  ZoneField(ULocale locale, DatePattern.Token token) {
    format = TimeZoneFormat.getInstance(locale);
    wide = token.width() >= 4;
    style =
        switch (token.letter()) {
          case 'z' ->
              wide ? TimeZoneFormat.Style.SPECIFIC_LONG : TimeZoneFormat.Style.SPECIFIC_SHORT;
          case 'v' -> wide ? TimeZoneFormat.Style.GENERIC_LONG : TimeZoneFormat.Style.GENERIC_SHORT;
          default ->
              wide ? TimeZoneFormat.Style.LOCALIZED_GMT : TimeZoneFormat.Style.LOCALIZED_GMT_SHORT;
        };
  }

  static TimeZone toIcu(Zone zone) {
    String id = zone.primaryId();
    return TimeZone.getFrozenTimeZone(
        !zone.isOffset() ? id : id.equals("+00:00") ? "GMT" : "GMT" + id);
  }

  @Override
  public void write(StringBuilder out, Reading reading) {
    Moment moment = reading.moment();
    if (!moment.zone().id().equals(last.id())) {
      lastInIcu = toIcu(moment.zone());
      last = moment.zone();
    }
    int offset = moment.offsetMillis();
    String text;
    if (lastInIcu.getOffset(moment.epochMillis()) == offset) {
      text = format.format(style, lastInIcu, moment.epochMillis());
    } else {
      // ICU has other rules for this zone than the JDK, so its name would contradict the clock.
      text =
          wide
              ? format.formatOffsetLocalizedGMT(offset)
              : format.formatOffsetShortLocalizedGMT(offset);
    }
    out.append(DatePattern.plainSpaces(text));
  }
}
