package dev.badak.stdlib.intl.text;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.locale.Coverage;
import dev.badak.stdlib.intl.locale.LanguageTag;
import dev.badak.stdlib.intl.locale.Negotiation;
import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.intl.service.Part;
import dev.badak.stdlib.intl.service.Report;
import dev.badak.stdlib.intl.service.Service;
import java.util.ArrayList;
import java.util.List;

/** ECMA-402 #listformat-objects */
public final class JsListFormat extends Service {
  private final String locale;
  private final String type;
  private final String style;
  private final ListWriter writer;

  private JsListFormat(JsObject prototype, Negotiation choice, OptionReader options) {
    super(prototype);
    options.checkLocaleMatcher();
    locale = choice.tag();
    type = options.choice("type", "conjunction", "disjunction", "unit");
    style = options.choice("style", "long", "short", "narrow");
    writer = new ListWriter(choice.icu(), type, style);
  }

  @Builtin(name = "ListFormat", kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget, Object locales, Object options) {
    return new JsListFormat(
        Family.prototypeFor(newTarget, "Intl.ListFormat", Intrinsic.INTL_LIST_FORMAT_PROTOTYPE),
        new Negotiation(realm, Coverage.FORMATS, LanguageTag.listOf(realm, locales)),
        OptionReader.strict(realm, options, "Intl.ListFormat"));
  }

  @Builtin(name = "resolvedOptions")
  static JsObject resolvedOptions(Realm realm, Object self) {
    JsListFormat format = cast(self, "Intl.ListFormat.prototype.resolvedOptions");
    return new Report(realm)
        .add("locale", format.locale)
        .add("type", format.type)
        .add("style", format.style)
        .build();
  }

  @Builtin(name = "format", length = 1)
  static String format(Realm realm, Object self, Object list) {
    return Part.join(cast(self, "Intl.ListFormat.prototype.format").parts(realm, list));
  }

  @Builtin(name = "formatToParts", length = 1)
  static JsArray formatToParts(Realm realm, Object self, Object list) {
    return Part.toArray(
        realm, cast(self, "Intl.ListFormat.prototype.formatToParts").parts(realm, list));
  }

  private List<Part> parts(Realm realm, Object list) {
    List<List<Part>> items = new ArrayList<>();
    if (list != UNDEFINED) {
      Iteration.of(realm, list).forEach(item -> items.add(List.of(element(item))));
    }
    return writer.join(items);
  }

  private static Part element(Object item) {
    if (!Strings.isString(item)) {
      throw Errors.typeError(
          "Iterable yielded " + Errors.describe(item) + " which is not a string");
    }
    return new Part(ListWriter.ELEMENT, Strings.flat(item));
  }

  private static JsListFormat cast(Object self, String method) {
    return Family.receiver(self, JsListFormat.class, method);
  }
}
