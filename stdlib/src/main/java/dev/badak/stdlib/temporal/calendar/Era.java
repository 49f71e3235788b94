package dev.badak.stdlib.temporal.calendar;

import java.time.LocalDate;

/**
 * A way to number years.
 *
 * @param yearOne the calendar's own number for the era's year 1
 * @param direction -1 if the era's years count backwards, otherwise 1
 * @param firstDay for an era that does not start with its year 1, its first day
 */
record Era(String name, int yearOne, int direction, long firstDay) {
  static Era from(int yearOne, String name) {
    return new Era(name, yearOne, 1, Long.MIN_VALUE);
  }

  static Era backwards(String name) {
    return new Era(name, 0, -1, Long.MIN_VALUE);
  }

  static Era reign(String name, int year, int month, int day) {
    return new Era(name, year, 1, LocalDate.of(year, month, day).toEpochDay());
  }

  boolean isCalled(String text) {
    return name.equals(
        switch (text) {
          case "ad" -> "ce";
          case "bc" -> "bce";
          default -> text;
        });
  }

  boolean hasBegunBy(int year, long day) {
    return year >= yearOne && day >= firstDay;
  }

  int toYear(int eraYear) {
    return yearOne + direction * (eraYear - 1);
  }

  int toEraYear(int year) {
    return direction * (year - yearOne) + 1;
  }
}
