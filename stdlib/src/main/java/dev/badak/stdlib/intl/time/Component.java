package dev.badak.stdlib.intl.time;

import dev.badak.stdlib.intl.service.OptionReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a date or time that a script can ask for, in the order that the options are read. Each
 * of its forms has a spelling in CLDR's date patterns.
 */
enum Component {
  WEEKDAY("weekday", "Eec", "short:E long:EEEE narrow:EEEEE"),
  ERA("era", "G", "short:G long:GGGG narrow:GGGGG"),
  YEAR("year", "yYurU", "numeric:y 2-digit:yy"),
  MONTH("month", "ML", "numeric:M 2-digit:MM short:MMM long:MMMM narrow:MMMMM"),
  DAY("day", "d", "numeric:d 2-digit:dd"),
  DAY_PERIOD("dayPeriod", "Bb", "short:B long:BBBB narrow:BBBBB"),
  HOUR("hour", "hHkK", "numeric:h 2-digit:hh"),
  MINUTE("minute", "m", "numeric:m 2-digit:mm"),
  SECOND("second", "s", "numeric:s 2-digit:ss"),
  FRACTION("fractionalSecondDigits", "S", "1:S 2:SS 3:SSS"),
  ZONE(
      "timeZoneName",
      "zOv",
      "short:z long:zzzz shortOffset:O longOffset:OOOO shortGeneric:v longGeneric:vvvv");

  static final List<Component> ALL = List.of(values());

  final String option;
  private final String letters;

  @SuppressWarnings("ImmutableEnumChecker") // Only the constructor fills it.
  private final Map<String, String> spellings = new LinkedHashMap<>();

  Component(String option, String letters, String forms) {
    this.option = option;
    this.letters = letters;
    for (String form : forms.split(" ", -1)) {
      int colon = form.indexOf(':');
      spellings.put(form.substring(0, colon), form.substring(colon + 1));
    }
  }

  /** The component that a letter of a pattern shows. AM and PM belong to none. */
  static @Nullable Component shownBy(char letter) {
    for (Component component : ALL) {
      if (component.letters.indexOf(letter) >= 0) {
        return component;
      }
    }
    return null;
  }

  /** The spelling of the form that the options ask for, if they ask for one. */
  @Nullable String read(OptionReader options) {
    if (this == FRACTION) {
      return spellings.get(Integer.toString(options.integer(option, 1, 3, 0)));
    }
    String form = options.text(option);
    if (form != null && !spellings.containsKey(form)) {
      throw options.notAllowed(option, form);
    }
    return spellings.get(form);
  }

  /** The value of the option that describes a field of a pattern. */
  Object describe(DatePattern.Token field) {
    if (this == FRACTION) {
      return field.width();
    }
    String spelling = this == ZONE ? field.text() : letters.substring(0, 1).repeat(field.width());
    for (Map.Entry<String, String> form : spellings.entrySet()) {
      if (form.getValue().equals(spelling)) {
        return form.getKey();
      }
    }
    return spellings.keySet().iterator().next();
  }

  /** The spelling of the usual form, which is the first. */
  String usual() {
    return spellings.values().iterator().next();
  }
}
