package dev.badak.stdlib.intl.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.interrupt.StackRoom;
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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ECMA-402 #segmenter-objects */
public final class JsSegmenter extends Service {
  private final List<LanguageTag> requested;
  private final String granularity;

  /** Made at first use: many packages make a segmenter as they load, and never need it. */
  private @Nullable BreakIterator breaks;

  private JsSegmenter(JsObject prototype, List<LanguageTag> requested, OptionReader options) {
    super(prototype);
    options.checkLocaleMatcher();
    this.requested = requested;
    this.granularity = options.choice("granularity", "grapheme", "word", "sentence");
  }

  private Negotiation choice(Realm realm) {
    return new Negotiation(realm, Coverage.FORMATS, requested);
  }

  private BreakIterator newBreaks(Realm realm) {
    if (breaks == null) {
      StackRoom.ensureAmple();
      ULocale locale = choice(realm).icu();
      breaks =
          switch (granularity) {
            case "word" -> BreakIterator.getWordInstance(locale);
            case "sentence" -> BreakIterator.getSentenceInstance(locale);
            default -> BreakIterator.getCharacterInstance(locale);
          };
    }
    return breaks.clone();
  }

  @Builtin(name = "Segmenter", kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget, Object locales, Object options) {
    return new JsSegmenter(
        Family.prototypeFor(newTarget, "Intl.Segmenter", Intrinsic.INTL_SEGMENTER_PROTOTYPE),
        LanguageTag.listOf(realm, locales),
        OptionReader.strict(realm, options, "Intl.Segmenter"));
  }

  @Builtin(name = "resolvedOptions")
  static JsObject resolvedOptions(Realm realm, Object self) {
    JsSegmenter segmenter = cast(self, "Intl.Segmenter.prototype.resolvedOptions");
    return new Report(realm)
        .add("locale", segmenter.choice(realm).tag())
        .add("granularity", segmenter.granularity)
        .build();
  }

  @Builtin(name = "segment", length = 1)
  static JsObject segment(Realm realm, Object self, Object text) {
    JsSegmenter segmenter = cast(self, "Intl.Segmenter.prototype.segment");
    return new Segments(
        realm,
        Conversions.toText(text),
        segmenter.newBreaks(realm),
        segmenter.granularity.equals("word"));
  }

  private static JsSegmenter cast(Object self, String method) {
    return Family.receiver(self, JsSegmenter.class, method);
  }
}
