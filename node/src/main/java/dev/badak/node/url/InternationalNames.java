package dev.badak.node.url;

import com.ibm.icu.text.IDNA;
import com.ibm.icu.util.ICUInputTooLongException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Domains beyond ASCII (Unicode's UTS #46). This class alone needs ICU, which is slow to load. */
final class InternationalNames {
  private static final IDNA RULES =
      IDNA.getUTS46Instance(
          IDNA.CHECK_BIDI
              | IDNA.CHECK_CONTEXTJ
              | IDNA.NONTRANSITIONAL_TO_ASCII
              | IDNA.NONTRANSITIONAL_TO_UNICODE);

  /** URLs care neither where hyphens are nor what DNS can carry. */
  private static final Set<IDNA.Error> TOLERATED =
      Set.of(
          IDNA.Error.EMPTY_LABEL,
          IDNA.Error.LABEL_TOO_LONG,
          IDNA.Error.DOMAIN_NAME_TOO_LONG,
          IDNA.Error.LEADING_HYPHEN,
          IDNA.Error.TRAILING_HYPHEN,
          IDNA.Error.HYPHEN_3_4);

  private InternationalNames() {}

  static @Nullable String toAscii(String domain) {
    IDNA.Info problems = new IDNA.Info();
    try {
      String ascii = RULES.nameToASCII(domain, new StringBuilder(), problems).toString();
      return TOLERATED.containsAll(problems.getErrors()) ? ascii : null;
    } catch (ICUInputTooLongException tooLong) {
      return null;
    }
  }

  /** The domain itself, if it does not decode. */
  static String toUnicode(String domain) {
    IDNA.Info problems = new IDNA.Info();
    try {
      String name = RULES.nameToUnicode(domain, new StringBuilder(), problems).toString();
      return TOLERATED.containsAll(problems.getErrors()) ? name : domain;
    } catch (ICUInputTooLongException tooLong) {
      return domain;
    }
  }
}
