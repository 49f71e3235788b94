package dev.badak.stdlib.intl.locale;

import com.ibm.icu.util.ULocale;
import dev.badak.runtime.object.Errors;
import java.util.List;

/** A language tag without its extensions. An absent script or region is empty. */
public record BaseName(String language, String script, String region, List<String> variants) {
  /** ICU takes no more. */
  private static final int MAX_VARIANTS_LENGTH = 170;

  public BaseName {
    language = language.isEmpty() ? "und" : Subtags.lower(language);
    script = Subtags.title(script);
    region = Subtags.upper(region);
    variants = variants.stream().map(Subtags::lower).sorted().toList();
  }

  /** With CLDR's aliases applied: {@code iw} becomes {@code he}, and {@code sh} {@code sr-Latn}. */
  BaseName canonical() {
    String joined = String.join("_", variants);
    if (joined.length() > MAX_VARIANTS_LENGTH) {
      throw Errors.rangeError("Invalid language tag: " + this);
    }
    ULocale replaced =
        ULocale.createCanonical(joined.isEmpty() ? icuName() : icuName() + "_" + joined);
    String kept = replaced.getVariant().replace('_', '-');
    return with(replaced, kept.isEmpty() ? List.of() : Subtags.split(kept));
  }

  BaseName maximized() {
    return with(ULocale.addLikelySubtags(withoutVariants()), variants);
  }

  BaseName minimized() {
    return with(ULocale.minimizeSubtags(maximized().withoutVariants()), variants);
  }

  ULocale withoutVariants() {
    return new ULocale(icuName());
  }

  private String icuName() {
    return language + (script.isEmpty() ? "" : "_" + script) + "_" + region;
  }

  private static BaseName with(ULocale locale, List<String> variants) {
    return new BaseName(locale.getLanguage(), locale.getScript(), locale.getCountry(), variants);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(language);
    LanguageTag.append(text, script);
    LanguageTag.append(text, region);
    variants.forEach(variant -> LanguageTag.append(text, variant));
    return text.toString();
  }
}
