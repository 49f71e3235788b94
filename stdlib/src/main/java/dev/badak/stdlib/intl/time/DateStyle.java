package dev.badak.stdlib.intl.time;

import com.ibm.icu.impl.ICUData;
import com.ibm.icu.impl.ICUResourceBundle;
import com.ibm.icu.text.DateFormat;
import com.ibm.icu.text.DateTimePatternGenerator;
import com.ibm.icu.text.SimpleDateFormat;
import com.ibm.icu.util.ULocale;
import com.ibm.icu.util.UResourceBundle;
import dev.badak.stdlib.intl.locale.HourCycles;
import dev.badak.stdlib.intl.locale.Negotiation;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a script's options say about how dates are written, apart from the zone.
 *
 * @param components the spelling of each one that was asked for; empty if there is a style
 */
record DateStyle(
    String locale,
    String calendar,
    String numberingSystem,
    String hourCycle,
    Map<Component, String> components,
    @Nullable String dateStyle,
    @Nullable String timeStyle) {

  /** In the order of ICU's numbers for them. */
  static final List<String> LENGTHS = List.of("full", "long", "medium", "short");

  private static final int NO_STYLE = -1;

  /** Where a calendar's list of patterns has those for dates, after those for times. */
  private static final int FIRST_DATE_PATTERN = 4;

  boolean isStyled() {
    return dateStyle != null || timeStyle != null;
  }

  ULocale icu() {
    return Negotiation.icu(locale, numberingSystem).setKeywordValue("calendar", icuCalendar());
  }

  private String icuCalendar() {
    return ULocale.toLegacyType("ca", calendar);
  }

  DatePattern patternFor(Subject subject) {
    if (!isStyled()) {
      return closest(subject.select(components), "");
    }
    int date = dateStyle != null && subject.concernsDate() ? LENGTHS.indexOf(dateStyle) : NO_STYLE;
    int time = timeStyle != null && subject.concernsTime() ? LENGTHS.indexOf(timeStyle) : NO_STYLE;
    if (date == NO_STYLE && time == NO_STYLE) {
      throw Subject.nothingToShow();
    }
    DatePattern pattern =
        DatePattern.parse(standard(date, time), date == NO_STYLE ? "" : numerals(date));
    Map<Component, String> kept = new EnumMap<>(Component.class);
    pattern.fields().forEach((component, field) -> kept.put(component, field.text()));
    boolean changed = kept.keySet().removeIf(component -> !subject.has(component));
    String hour = kept.get(Component.HOUR);
    if (hour != null && hour.charAt(0) != HourCycles.letter(hourCycle)) {
      kept.remove(Component.DAY_PERIOD);
      changed = true;
    }
    return changed ? closest(kept, pattern.numerals()) : pattern;
  }

  private String standard(int date, int time) {
    return ((SimpleDateFormat) DateFormat.getDateTimeInstance(date, time, icu())).toPattern();
  }

  /** ICU keeps this beside a standard pattern, and has no method that tells it. */
  private String numerals(int length) {
    ICUResourceBundle data =
        (ICUResourceBundle) UResourceBundle.getBundleInstance(ICUData.ICU_BASE_NAME, icu());
    UResourceBundle patterns =
        data.findWithFallback("calendar/" + icuCalendar() + "/DateTimePatterns");
    UResourceBundle entry = patterns == null ? null : patterns.get(FIRST_DATE_PATTERN + length);
    return entry != null && entry.getType() == UResourceBundle.ARRAY ? entry.getString(1) : "";
  }

  private DatePattern closest(Map<Component, String> spellings, String numerals) {
    char hour = HourCycles.letter(hourCycle);
    StringBuilder skeleton = new StringBuilder();
    spellings.forEach(
        (component, spelling) -> {
          if (component == Component.HOUR) {
            skeleton.repeat(hour, spelling.length());
          } else if (component != Component.ERA || !isCyclic()) {
            skeleton.append(spelling);
          }
        });
    DateTimePatternGenerator generator = DateTimePatternGenerator.getInstance(icu());
    // ICU4J takes the long time for a duplicate of the full one, and drops it. ICU4C keeps both.
    generator.addPattern(
        standard(NO_STYLE, DateFormat.LONG), true, new DateTimePatternGenerator.PatternInfo());
    String pattern =
        generator.getBestPattern(
            skeleton.toString(), DateTimePatternGenerator.MATCH_HOUR_FIELD_LENGTH);
    // ICU picks the locale's own hour of a kind, and keeps a narrow era when asked for a short one.
    return DatePattern.parse(pattern, numerals)
        .respell(Component.HOUR, field -> String.valueOf(hour).repeat(field.length()))
        .respell(Component.ERA, field -> spellings.getOrDefault(Component.ERA, field));
  }

  /** Whether the calendar has no eras, and names its years in a cycle of sixty. */
  boolean isCyclic() {
    return calendar.equals("chinese") || calendar.equals("dangi");
  }
}
