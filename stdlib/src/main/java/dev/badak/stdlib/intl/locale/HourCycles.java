package dev.badak.stdlib.intl.locale;

import com.ibm.icu.impl.ICUData;
import com.ibm.icu.impl.ICUResourceBundle;
import com.ibm.icu.util.ULocale;
import com.ibm.icu.util.UResourceBundle;
import dev.badak.stdlib.intl.service.OptionReader;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a region counts hours.
 *
 * @param twelve the cycle that it uses when twelve hours are asked for
 */
public record HourCycles(String preferred, String twelve) {
  private static final String[] NAMES = {"h11", "h12", "h23", "h24"};
  private static final String LETTERS = "KhHk";

  /** ICU's API gives only the preferred cycle, so this reads its table. */
  public static HourCycles of(ULocale locale) {
    ULocale full = ULocale.addLikelySubtags(locale);
    String language = locale.getLanguage();
    UResourceBundle table =
        UResourceBundle.getBundleInstance(
                ICUData.ICU_BASE_NAME, "supplementalData", ICUResourceBundle.ICU_DATA_CLASS_LOADER)
            .get("timeData");
    String key =
        Stream.of(language + "_" + full.getCountry(), full.getCountry())
            .filter(table::containsKey)
            .findFirst()
            .orElse("001");
    UResourceBundle entry = table.get(key);
    UResourceBundle allowed = entry.get("allowed");
    String letters =
        allowed.getType() == UResourceBundle.STRING
            ? allowed.getString()
            : String.join("", allowed.getStringArray());
    int fromZero = letters.indexOf('K');
    return new HourCycles(
        named(entry.getString("preferred").charAt(0)),
        fromZero >= 0 && fromZero < letters.indexOf('h') ? "h11" : "h12");
  }

  public static @Nullable String option(OptionReader options) {
    return options.optional("hourCycle", NAMES);
  }

  public static boolean isCycle(String name) {
    return Arrays.asList(NAMES).contains(name);
  }

  public static String named(char letter) {
    return NAMES[LETTERS.indexOf(letter)];
  }

  public static char letter(String name) {
    return LETTERS.charAt(Arrays.asList(NAMES).indexOf(name));
  }

  public static boolean isTwelve(String name) {
    return name.equals("h11") || name.equals("h12");
  }
}
