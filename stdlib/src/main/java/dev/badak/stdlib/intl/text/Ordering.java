package dev.badak.stdlib.intl.text;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RuleBasedCollator;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.intl.locale.Coverage;
import dev.badak.stdlib.intl.locale.Keywords;
import dev.badak.stdlib.intl.locale.LanguageTag;
import dev.badak.stdlib.intl.locale.Negotiation;
import dev.badak.stdlib.intl.service.Memo;
import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.intl.service.Report;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An order of strings: a collator's resolved options, and the ICU collator that follows them. */
final class Ordering {
  /** What a script asked for; null leaves a setting to the locale. */
  private record Request(
      String base,
      String tag,
      String usage,
      @Nullable String collation,
      boolean numeric,
      @Nullable String caseFirst,
      String sensitivity,
      @Nullable Boolean ignorePunctuation) {}

  private static final List<String> CASE_ORDERS = List.of("upper", "lower", "false");

  private final Request request;

  /** Not frozen, because a frozen one takes a lock in every comparison. */
  private final RuleBasedCollator collator;

  private Ordering(Request request) {
    this.request = request;
    String rules = request.usage.equals("search") ? "search" : request.collation;
    collator =
        (RuleBasedCollator)
            Collator.getInstance(
                ULocale.forLanguageTag(request.base + (rules == null ? "" : "-u-co-" + rules)));
    collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
    collator.setNumericCollation(request.numeric);
    collator.setCaseLevel(request.sensitivity.equals("case"));
    collator.setStrength(
        switch (request.sensitivity) {
          case "base", "case" -> Collator.PRIMARY;
          case "accent" -> Collator.SECONDARY;
          default -> Collator.TERTIARY;
        });
    if (request.caseFirst != null) {
      collator.setUpperCaseFirst(request.caseFirst.equals("upper"));
      if (request.caseFirst.equals("lower")) {
        collator.setLowerCaseFirst(true);
      }
    }
    if (request.ignorePunctuation != null) {
      collator.setAlternateHandlingShifted(request.ignorePunctuation);
    }
  }

  static Ordering of(Realm realm, Object locales, Object options, String owner) {
    return Memo.forCall(
        realm,
        Ordering.class,
        locales,
        options,
        () -> {
          Negotiation choice =
              new Negotiation(realm, Coverage.COLLATION, LanguageTag.listOf(realm, locales));
          Request request = read(choice, OptionReader.lenient(realm, options, owner));
          return Memo.get(realm, Ordering.class, request, () -> new Ordering(request));
        });
  }

  private static Request read(Negotiation choice, OptionReader options) {
    String usage = options.choice("usage", "sort", "search");
    options.checkLocaleMatcher();
    String collation =
        choice.keyword(
            "co",
            Keywords.option(options, "collation"),
            name -> usage.equals("sort") && Keywords.collations(choice.icu()).contains(name));
    Boolean flag = options.flag("numeric");
    String numeric =
        choice.keyword(
            "kn",
            flag == null ? null : flag ? "" : "false",
            value -> value.isEmpty() || value.equals("false"));
    String caseFirst =
        choice.keyword(
            "kf", options.optional("caseFirst", "upper", "lower", "false"), CASE_ORDERS::contains);
    return new Request(
        choice.base(),
        choice.tag(),
        usage,
        collation,
        "".equals(numeric),
        caseFirst,
        options.choice("sensitivity", "variant", "base", "accent", "case"),
        options.flag("ignorePunctuation"));
  }

  int compare(String left, String right) {
    return collator.compare(left, right);
  }

  JsObject report(Realm realm) {
    return new Report(realm)
        .add("locale", request.tag)
        .add("usage", request.usage)
        .add("sensitivity", request.sensitivity)
        .add("ignorePunctuation", collator.isAlternateHandlingShifted())
        .add("collation", Objects.requireNonNullElse(request.collation, "default"))
        .add("numeric", request.numeric)
        .add(
            "caseFirst",
            collator.isUpperCaseFirst() ? "upper" : collator.isLowerCaseFirst() ? "lower" : "false")
        .build();
  }
}
