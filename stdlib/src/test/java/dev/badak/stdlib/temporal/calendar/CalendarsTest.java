package dev.badak.stdlib.temporal.calendar;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.util.TimeZone;
import com.ibm.icu.util.ULocale;
import dev.badak.stdlib.temporal.time.DateSpan;
import dev.badak.stdlib.temporal.time.Overflow;
import dev.badak.stdlib.temporal.time.Unit;
import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The calendars over more years than a script could cover in good time. */
class CalendarsTest {
  static List<String> ids() {
    return Calendars.IDS;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"coptic", "hebrew", "indian", "islamic-civil", "islamic-umalqura", "persian"})
  void agreesWithIcuInModernTimes(String id) {
    Calendar calendar = named(id);
    var icu =
        com.ibm.icu.util.Calendar.getInstance(TimeZone.GMT_ZONE, new ULocale("@calendar=" + id));
    for (long day = -25_000; day < 47_000; day += 13) {
      icu.setTimeInMillis(day * 86_400_000);
      CalendarDate date = calendar.dateOf(LocalDate.ofEpochDay(day));
      assertThat(List.of(date.year(), date.dayOfYear(), date.day()))
          .as("day %d", day)
          .containsExactly(
              icu.get(com.ibm.icu.util.Calendar.EXTENDED_YEAR),
              icu.get(com.ibm.icu.util.Calendar.DAY_OF_YEAR),
              icu.get(com.ibm.icu.util.Calendar.DAY_OF_MONTH));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1906, M04, 1906-04-24",
    "2027, M01, 2027-02-06",
    "2030, M01, 2030-02-03",
    "2033, M11L, 2033-12-22"
  })
  void chineseMonthsThatAreCloseCalls(int year, String code, LocalDate start) {
    CalendarDate date = named("chinese").dateOf(start);
    assertThat(List.of(date.year(), date.monthCode().toString(), date.day()))
        .containsExactly(year, code, 1);
  }

  @ParameterizedTest
  @MethodSource("ids")
  void staysConsistentOverTheWholeRange(String id) {
    Calendar calendar = named(id);
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 200; i++) {
      LocalDate start = LocalDate.ofEpochDay(random.nextLong(-99_000_000, 99_000_000) >> (i % 12));
      CalendarDate date = calendar.dateOf(start);
      assertThat(date.daysInYear()).as("%s", start).isBetween(353, 385);
      assertThat(new DateFields(calendar).defaults(date).toDate(Overflow.REJECT)).isEqualTo(start);
      LocalDate end = start.plusDays(random.nextInt(-2000, 2000));
      DateSpan span = calendar.until(start, end, Unit.YEAR);
      assertThat(calendar.add(start, span, Overflow.CONSTRAIN)).isEqualTo(end);
    }
  }

  private static Calendar named(String id) {
    return requireNonNull(Calendars.find(id));
  }
}
