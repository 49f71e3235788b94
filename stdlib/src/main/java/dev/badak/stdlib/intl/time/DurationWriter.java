package dev.badak.stdlib.intl.time;

import com.ibm.icu.text.DateFormatSymbols;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.intl.locale.Coverage;
import dev.badak.stdlib.intl.locale.Keywords;
import dev.badak.stdlib.intl.locale.LanguageTag;
import dev.badak.stdlib.intl.locale.Negotiation;
import dev.badak.stdlib.intl.number.Measure;
import dev.badak.stdlib.intl.number.NumberStyle;
import dev.badak.stdlib.intl.number.Rounding;
import dev.badak.stdlib.intl.service.Memo;
import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.intl.service.Part;
import dev.badak.stdlib.intl.service.Report;
import dev.badak.stdlib.intl.text.ListWriter;
import dev.badak.stdlib.temporal.time.DurationFields;
import dev.badak.stdlib.temporal.time.Unit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Writes a duration as a list of counts, of which the last may be a clock such as 1:02:03.5. */
public final class DurationWriter {
  private static final int MAX_FRACTION_DIGITS = 9;
  private static final int AS_NEEDED = -1;

  private record Count(UnitStyle style, BigDecimal amount) {
    boolean isWanted() {
      return style.always() || amount.signum() != 0;
    }
  }

  private record Separator(String text) {}

  private final Realm realm;
  private final Negotiation choice;
  private final String numberingSystem;
  private final String style;
  private final List<UnitStyle> units;
  private final int fractionDigits;
  private final ListWriter list;

  DurationWriter(Realm realm, Object locales, Object given, String owner) {
    this.realm = realm;
    choice = new Negotiation(realm, Coverage.FORMATS, LanguageTag.listOf(realm, locales));
    OptionReader options = OptionReader.strict(realm, given, owner);
    options.checkLocaleMatcher();
    numberingSystem = choice.numberingSystem(Keywords.option(options, "numberingSystem"));
    style = options.choice("style", "short", "long", "narrow", "digital");
    units = UnitStyle.readAll(options, style);
    fractionDigits = options.integer("fractionalDigits", 0, MAX_FRACTION_DIGITS, AS_NEEDED);
    list = new ListWriter(choice.icu(), "unit", style.equals("digital") ? "short" : style);
  }

  /** The {@code toLocaleString} of a Temporal.Duration. */
  public static String localize(
      Realm realm, DurationFields duration, Object locales, Object options, String method) {
    return Part.join(new DurationWriter(realm, locales, options, method).parts(duration));
  }

  JsObject report(Realm caller) {
    Report report =
        new Report(caller)
            .add("locale", choice.tag())
            .add("numberingSystem", numberingSystem)
            .add("style", style);
    for (UnitStyle unit : units) {
      report.add(unit.unit().plural(), unit.style());
      report.add(unit.displayOption(), unit.always() ? "always" : "auto");
    }
    return report
        .add("fractionalDigits", fractionDigits == AS_NEEDED ? null : fractionDigits)
        .build();
  }

  List<Part> parts(DurationFields duration) {
    List<List<Part>> items = new ArrayList<>();
    boolean onClock = false;
    for (Count count : shown(counts(duration))) {
      List<Part> number = number(count, items.isEmpty() && duration.sign() < 0);
      if (onClock) {
        items.getLast().add(new Part(Part.LITERAL, separator()));
        items.getLast().addAll(number);
      } else {
        items.add(new ArrayList<>(number));
      }
      onClock = count.style.isNumeric();
    }
    return list.join(items);
  }

  /** The size of each unit, with the fractional ones folded into the unit above them. */
  private List<Count> counts(DurationFields duration) {
    List<Count> counts = new ArrayList<>();
    for (UnitStyle unit : units) {
      BigDecimal amount = new BigDecimal(Math.abs(duration.get(unit.unit())));
      if (unit.isFraction()) {
        Count whole = counts.removeLast();
        int places = 3 * (unit.unit().index() - whole.style.unit().index());
        counts.add(new Count(whole.style, whole.amount.add(amount.movePointLeft(places))));
      } else {
        counts.add(new Count(unit, amount));
      }
    }
    return counts;
  }

  /** A clock that shows hours and seconds needs the minutes between them. */
  private static List<Count> shown(List<Count> counts) {
    Count hours = counts.get(Unit.HOUR.index());
    boolean bridged =
        hours.style.isNumeric() && hours.isWanted() && counts.get(Unit.SECOND.index()).isWanted();
    return counts.stream()
        .filter(count -> count.isWanted() || (bridged && count.style.unit() == Unit.MINUTE))
        .toList();
  }

  private List<Part> number(Count count, boolean negative) {
    UnitStyle unit = count.style;
    int next = unit.unit().index() + 1;
    Rounding.Bounds fraction =
        next < units.size() && units.get(next).isFraction() && fractionDigits != AS_NEEDED
            ? new Rounding.Bounds(fractionDigits, fractionDigits)
            : new Rounding.Bounds(0, MAX_FRACTION_DIGITS);
    String name = unit.unit().singular();
    NumberStyle number =
        new NumberStyle(
            choice.base(),
            numberingSystem,
            unit.isNumeric() ? new Measure.Plain() : new Measure.Unit(name, unit.style()),
            Rounding.truncating(unit.style().equals("2-digit") ? 2 : 1, fraction),
            "standard",
            null,
            unit.isNumeric() ? null : "auto",
            "auto");
    Number amount = count.amount;
    if (negative) {
      amount = count.amount.signum() == 0 ? Double.valueOf(-0.0) : count.amount.negate();
    }
    return number.writer(realm).parts(amount).stream().map(part -> part.with(name)).toList();
  }

  @SuppressWarnings("deprecation") // ICU marks the separator as internal.
  private String separator() {
    ULocale locale = Negotiation.icu(choice.base(), numberingSystem);
    return Memo.get(
            realm,
            Separator.class,
            locale,
            () -> new Separator(DateFormatSymbols.getInstance(locale).getTimeSeparatorString()))
        .text;
  }
}
