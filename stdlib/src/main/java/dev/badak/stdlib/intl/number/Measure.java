package dev.badak.stdlib.intl.number;

import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.Scale;
import com.ibm.icu.number.UnlocalizedNumberFormatter;
import com.ibm.icu.util.Currency;
import com.ibm.icu.util.MeasureUnit;
import dev.badak.runtime.object.Errors;
import dev.badak.stdlib.intl.locale.Subtags;
import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.intl.service.Report;
import java.util.List;
import java.util.Objects;

/** What a number counts, and how that is shown beside it. */
public sealed interface Measure {
  /** The units that ECMA-402 allows, alone or as one per another. In alphabetical order. */
  List<String> UNITS =
      List.of(
          """
          acre bit byte celsius centimeter day degree fahrenheit fluid-ounce foot gallon gigabit \
          gigabyte gram hectare hour inch kilobit kilobyte kilogram kilometer liter megabit \
          megabyte meter microsecond mile mile-scandinavian milliliter millimeter millisecond \
          minute month nanosecond ounce percent petabyte pound second stone terabit terabyte week \
          yard year\
          """
              .split(" ", -1));

  void report(Report report);

  UnlocalizedNumberFormatter configure(UnlocalizedNumberFormatter formatter);

  /** Nothing in particular. */
  record Plain() implements Measure {
    @Override
    public void report(Report report) {
      report.add("style", "decimal");
    }

    @Override
    public UnlocalizedNumberFormatter configure(UnlocalizedNumberFormatter formatter) {
      return formatter;
    }
  }

  /** A share, shown in hundredths. */
  record Percent() implements Measure {
    @Override
    public void report(Report report) {
      report.add("style", "percent");
    }

    @Override
    public UnlocalizedNumberFormatter configure(UnlocalizedNumberFormatter formatter) {
      return formatter.unit(MeasureUnit.PERCENT).scale(Scale.powerOfTen(2));
    }
  }

  /** An amount of a currency. */
  record Money(String code, String display, String sign) implements Measure {
    @Override
    public void report(Report report) {
      report
          .add("style", "currency")
          .add("currency", code)
          .add("currencyDisplay", display)
          .add("currencySign", sign);
    }

    @Override
    public UnlocalizedNumberFormatter configure(UnlocalizedNumberFormatter formatter) {
      return formatter.unit(Currency.getInstance(code)).unitWidth(width(display));
    }
  }

  /** A number of units. */
  record Unit(String name, String display) implements Measure {
    @Override
    public void report(Report report) {
      report.add("style", "unit").add("unit", name).add("unitDisplay", display);
    }

    @Override
    public UnlocalizedNumberFormatter configure(UnlocalizedNumberFormatter formatter) {
      return formatter.unit(MeasureUnit.forIdentifier(name)).unitWidth(width(display));
    }
  }

  /** ECMA-402 #sec-setnumberformatunitoptions, which checks even the options that go unused. */
  static Measure read(OptionReader options) {
    String style = options.choice("style", "decimal", "percent", "currency", "unit");
    String code = options.text("currency");
    if (code == null && style.equals("currency")) {
      throw Errors.typeError("Currency code is required with currency style.");
    } else if (code != null && !Subtags.isLetters(code, 3, 3)) {
      throw Errors.rangeError("Invalid currency code : " + code);
    }
    String display = options.choice("currencyDisplay", "symbol", "code", "narrowSymbol", "name");
    String sign = options.choice("currencySign", "standard", "accounting");
    String unit = options.text("unit");
    if (unit == null && style.equals("unit")) {
      throw Errors.typeError("Unit is required with unit style.");
    } else if (unit != null && !UNITS.containsAll(List.of(unit.split("-per-", 2)))) {
      throw Errors.rangeError("Invalid unit argument for Intl.NumberFormat() '" + unit + "'");
    }
    String unitDisplay = options.choice("unitDisplay", "short", "narrow", "long");
    return switch (style) {
      case "currency" -> new Money(Subtags.upper(Objects.requireNonNull(code)), display, sign);
      case "unit" -> new Unit(Objects.requireNonNull(unit), unitDisplay);
      case "percent" -> new Percent();
      default -> new Plain();
    };
  }

  private static NumberFormatter.UnitWidth width(String display) {
    return switch (display) {
      case "code" -> NumberFormatter.UnitWidth.ISO_CODE;
      case "name", "long" -> NumberFormatter.UnitWidth.FULL_NAME;
      case "narrowSymbol", "narrow" -> NumberFormatter.UnitWidth.NARROW;
      default -> NumberFormatter.UnitWidth.SHORT;
    };
  }
}
