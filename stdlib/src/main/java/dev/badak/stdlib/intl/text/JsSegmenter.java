package dev.badak.stdlib.intl.text;

import com.ibm.icu.text.BreakIterator;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.locale.Coverage;
import dev.badak.stdlib.intl.locale.LanguageTag;
import dev.badak.stdlib.intl.locale.Negotiation;
import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.intl.service.Report;
import dev.badak.stdlib.intl.service.Service;

/** ECMA-402 #segmenter-objects */
public final class JsSegmenter extends Service {
  private final String locale;
  private final String granularity;
  private final BreakIterator breaks;

  private JsSegmenter(JsObject prototype, Negotiation choice, OptionReader options) {
    super(prototype);
    options.checkLocaleMatcher();
    locale = choice.tag();
    granularity = options.choice("granularity", "grapheme", "word", "sentence");
    breaks =
        switch (granularity) {
          case "word" -> BreakIterator.getWordInstance(choice.icu());
          case "sentence" -> BreakIterator.getSentenceInstance(choice.icu());
          default -> BreakIterator.getCharacterInstance(choice.icu());
        };
  }

  @Builtin(name = "Segmenter", kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget, Object locales, Object options) {
    return new JsSegmenter(
        Family.prototypeFor(newTarget, "Intl.Segmenter", Intrinsic.INTL_SEGMENTER_PROTOTYPE),
        new Negotiation(realm, Coverage.FORMATS, LanguageTag.listOf(realm, locales)),
        OptionReader.strict(realm, options, "Intl.Segmenter"));
  }

  @Builtin(name = "resolvedOptions")
  static JsObject resolvedOptions(Realm realm, Object self) {
    JsSegmenter segmenter = cast(self, "Intl.Segmenter.prototype.resolvedOptions");
    return new Report(realm)
        .add("locale", segmenter.locale)
        .add("granularity", segmenter.granularity)
        .build();
  }

  @Builtin(name = "segment", length = 1)
  static JsObject segment(Realm realm, Object self, Object text) {
    JsSegmenter segmenter = cast(self, "Intl.Segmenter.prototype.segment");
    return new Segments(
        realm,
        Conversions.toText(text),
        segmenter.breaks.clone(),
        segmenter.granularity.equals("word"));
  }

  private static JsSegmenter cast(Object self, String method) {
    return Family.receiver(self, JsSegmenter.class, method);
  }
}
