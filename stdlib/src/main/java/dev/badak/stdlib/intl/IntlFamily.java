package dev.badak.stdlib.intl;

import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.locale.Coverage;
import dev.badak.stdlib.intl.locale.JsLocaleTable;
import dev.badak.stdlib.intl.locale.LocaleInfoTable;
import dev.badak.stdlib.intl.locale.LocalePrototypeTable;
import dev.badak.stdlib.intl.number.JsNumberFormatTable;
import dev.badak.stdlib.intl.number.JsPluralRulesTable;
import dev.badak.stdlib.intl.service.LegacyConstructor;
import dev.badak.stdlib.intl.text.JsCollatorTable;
import dev.badak.stdlib.intl.text.JsDisplayNamesTable;
import dev.badak.stdlib.intl.text.JsListFormatTable;
import dev.badak.stdlib.intl.text.JsSegmenterTable;
import dev.badak.stdlib.intl.text.SegmentIteratorTable;
import dev.badak.stdlib.intl.text.SegmentsTable;
import dev.badak.stdlib.intl.time.JsDateTimeFormatTable;
import dev.badak.stdlib.intl.time.JsDurationFormatTable;
import dev.badak.stdlib.intl.time.JsRelativeTimeFormatTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Intl object, its constructors and their prototypes. */
public final class IntlFamily implements Family {
  /** A constructor, and the locales that it supports. */
  private record Member(
      String name, Intrinsic constructor, Intrinsic prototype, @Nullable Coverage coverage) {}

  private static final List<Member> MEMBERS =
      List.of(
          new Member(
              "DateTimeFormat",
              Intrinsic.INTL_DATE_TIME_FORMAT,
              Intrinsic.INTL_DATE_TIME_FORMAT_PROTOTYPE,
              Coverage.FORMATS),
          new Member(
              "NumberFormat",
              Intrinsic.INTL_NUMBER_FORMAT,
              Intrinsic.INTL_NUMBER_FORMAT_PROTOTYPE,
              Coverage.FORMATS),
          new Member(
              "Collator",
              Intrinsic.INTL_COLLATOR,
              Intrinsic.INTL_COLLATOR_PROTOTYPE,
              Coverage.COLLATION),
          new Member(
              "PluralRules",
              Intrinsic.INTL_PLURAL_RULES,
              Intrinsic.INTL_PLURAL_RULES_PROTOTYPE,
              Coverage.PLURALS),
          new Member(
              "RelativeTimeFormat",
              Intrinsic.INTL_RELATIVE_TIME_FORMAT,
              Intrinsic.INTL_RELATIVE_TIME_FORMAT_PROTOTYPE,
              Coverage.FORMATS),
          new Member(
              "ListFormat",
              Intrinsic.INTL_LIST_FORMAT,
              Intrinsic.INTL_LIST_FORMAT_PROTOTYPE,
              Coverage.FORMATS),
          new Member("Locale", Intrinsic.INTL_LOCALE, Intrinsic.INTL_LOCALE_PROTOTYPE, null),
          new Member(
              "DisplayNames",
              Intrinsic.INTL_DISPLAY_NAMES,
              Intrinsic.INTL_DISPLAY_NAMES_PROTOTYPE,
              Coverage.FORMATS),
          new Member(
              "Segmenter",
              Intrinsic.INTL_SEGMENTER,
              Intrinsic.INTL_SEGMENTER_PROTOTYPE,
              Coverage.FORMATS),
          new Member(
              "DurationFormat",
              Intrinsic.INTL_DURATION_FORMAT,
              Intrinsic.INTL_DURATION_FORMAT_PROTOTYPE,
              Coverage.FORMATS));

  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case INTL_COLLATOR -> JsCollatorTable.construct(realm);
      case INTL_DATE_TIME_FORMAT ->
          LegacyConstructor.around(JsDateTimeFormatTable.construct(realm), "DateTimeFormat");
      case INTL_DISPLAY_NAMES -> JsDisplayNamesTable.construct(realm);
      case INTL_DURATION_FORMAT -> JsDurationFormatTable.construct(realm);
      case INTL_LIST_FORMAT -> JsListFormatTable.construct(realm);
      case INTL_LOCALE -> JsLocaleTable.construct(realm);
      case INTL_NUMBER_FORMAT ->
          LegacyConstructor.around(JsNumberFormatTable.construct(realm), "NumberFormat");
      case INTL_PLURAL_RULES -> JsPluralRulesTable.construct(realm);
      case INTL_RELATIVE_TIME_FORMAT -> JsRelativeTimeFormatTable.construct(realm);
      case INTL_SEGMENTER -> JsSegmenterTable.construct(realm);
      case INTL_SEGMENT_ITERATOR_PROTOTYPE ->
          Family.inheriting(realm, Intrinsic.ITERATOR_PROTOTYPE);
      default -> Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    installMethods(realm, intrinsic, object);
    for (Member member : MEMBERS) {
      if (intrinsic == Intrinsic.INTL) {
        object.put(member.name, realm.intrinsic(member.constructor), Attributes.HIDDEN);
      } else if (intrinsic == member.constructor) {
        populateConstructor(realm, member, object);
      } else if (intrinsic == member.prototype) {
        Family.putConstructor(realm, object, member.constructor);
        Family.putTag(object, "Intl." + member.name);
      }
    }
  }

  private static void populateConstructor(Realm realm, Member member, JsObject constructor) {
    Family.putPrototype(realm, constructor, member.prototype);
    Coverage coverage = member.coverage;
    if (coverage != null) {
      String name = "supportedLocalesOf";
      String owner = "Intl." + member.name + "." + name;
      NativeClosure.Body filter =
          (_, arguments) ->
              coverage.supportedLocalesOf(
                  realm, Code.arg(arguments, 0), Code.arg(arguments, 1), owner);
      constructor.put(name, NativeClosure.create(realm, name, 1, filter), Attributes.HIDDEN);
    }
  }

  private static void installMethods(Realm realm, Intrinsic intrinsic, JsObject object) {
    switch (intrinsic) {
      case INTL -> {
        IntlObjectTable.install(realm, object);
        Family.putTag(object, "Intl");
      }
      case INTL_COLLATOR_PROTOTYPE -> JsCollatorTable.install(realm, object);
      case INTL_DATE_TIME_FORMAT_PROTOTYPE -> JsDateTimeFormatTable.install(realm, object);
      case INTL_DISPLAY_NAMES_PROTOTYPE -> JsDisplayNamesTable.install(realm, object);
      case INTL_DURATION_FORMAT_PROTOTYPE -> JsDurationFormatTable.install(realm, object);
      case INTL_LIST_FORMAT_PROTOTYPE -> JsListFormatTable.install(realm, object);
      case INTL_LOCALE_PROTOTYPE -> {
        LocalePrototypeTable.install(realm, object);
        LocaleInfoTable.install(realm, object);
      }
      case INTL_NUMBER_FORMAT_PROTOTYPE -> JsNumberFormatTable.install(realm, object);
      case INTL_PLURAL_RULES_PROTOTYPE -> JsPluralRulesTable.install(realm, object);
      case INTL_RELATIVE_TIME_FORMAT_PROTOTYPE -> JsRelativeTimeFormatTable.install(realm, object);
      case INTL_SEGMENTER_PROTOTYPE -> JsSegmenterTable.install(realm, object);
      case INTL_SEGMENTS_PROTOTYPE -> SegmentsTable.install(realm, object);
      case INTL_SEGMENT_ITERATOR_PROTOTYPE -> {
        SegmentIteratorTable.install(realm, object);
        Family.putTag(object, "Segmenter String Iterator");
      }
      default -> {}
    }
  }
}
