package dev.badak.stdlib.temporal.calendar;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.value.Strings;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calendars that ECMA-402 names, each with its eras from the latest to the earliest. */
public final class Calendars {
  /** The canonical identifiers, sorted. */
  public static final List<String> IDS =
      List.of(
          "buddhist",
          "chinese",
          "coptic",
          "dangi",
          "ethioaa",
          "ethiopic",
          "gregory",
          "hebrew",
          "indian",
          "islamic-civil",
          "islamic-tbla",
          "islamic-umalqura",
          "iso8601",
          "japanese",
          "persian",
          "roc");

  private Calendars() {}

  /** The calendar for an identifier or an alias, in any case; null if there is none. */
  public static @Nullable Calendar find(String identifier) {
    String id = Strings.lowerEach(identifier);
    if (id.equals(Calendar.ISO.id())) {
      return Calendar.ISO;
    }
    StackRoom.ensureAmple();
    return switch (id) {
      case "buddhist" -> oneEra(id, new Gregorian(543), "be");
      case "chinese" -> new Calendar(id, EastAsian.chinese(), List.of());
      case "coptic" -> oneEra(id, new Coptic(Coptic.ERA_OF_MARTYRS), "am");
      case "dangi" -> new Calendar(id, EastAsian.korean(), List.of());
      case "ethioaa", "ethiopic-amete-alem" ->
          oneEra("ethioaa", new Coptic(Coptic.AMETE_ALEM), "aa");
      case "ethiopic" ->
          new Calendar(
              id,
              new Coptic(Coptic.AMETE_MIHRET),
              List.of(Era.from(1, "am"), Era.from(-5499, "aa")));
      case "gregory" -> twoEras(id, new Gregorian(0), "ce", "bce");
      case "hebrew" -> oneEra(id, new Hebrew(), "am");
      case "indian" -> oneEra(id, new Indian(), "shaka");
      case "islamic-civil", "islamicc" -> twoEras("islamic-civil", Hijri.civil(), "ah", "bh");
      case "islamic-tbla" -> twoEras(id, Hijri.astronomical(), "ah", "bh");
      case "islamic-umalqura" -> twoEras(id, Hijri.ummAlQura(), "ah", "bh");
      case "japanese" -> new Calendar(id, new Gregorian(0), japaneseEras());
      case "persian" -> oneEra(id, new Persian(), "ap");
      case "roc" -> twoEras(id, new Gregorian(-1911), "roc", "broc");
      default -> null;
    };
  }

  private static Calendar oneEra(String id, Reckoning reckoning, String era) {
    return new Calendar(id, reckoning, List.of(Era.from(1, era)));
  }

  private static Calendar twoEras(String id, Reckoning reckoning, String since, String before) {
    return new Calendar(id, reckoning, List.of(Era.from(1, since), Era.backwards(before)));
  }

  /** Japan took up Gregorian months in the sixth year of Meiji. Earlier dates have no reign. */
  private static List<Era> japaneseEras() {
    return List.of(
        Era.reign("reiwa", 2019, 5, 1),
        Era.reign("heisei", 1989, 1, 8),
        Era.reign("showa", 1926, 12, 25),
        Era.reign("taisho", 1912, 7, 30),
        new Era("meiji", 1868, 1, LocalDate.of(1873, 1, 1).toEpochDay()),
        Era.from(1, "ce"),
        Era.backwards("bce"));
  }
}
