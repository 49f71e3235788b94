package dev.badak.stdlib.date;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.object.Agent;
import dev.badak.runtime.option.Options;
import dev.badak.stdlib.StandardLibrary;
import dev.badak.stdlib.zone.DefaultZone;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** Zones with daylight saving, which a script cannot choose. */
class LocalZoneTest {
  private final Agent agent = new Agent(Options.DEFAULTS, new StandardLibrary());

  @Test
  void skippedTimeTakesTheEarlierOffset() {
    assertThat(toUtc("America/New_York", "2021-03-14T02:30:00")).isEqualTo("2021-03-14T07:30:00Z");
    assertThat(toUtc("Europe/Berlin", "2021-03-28T02:30:00")).isEqualTo("2021-03-28T01:30:00Z");
  }

  @Test
  void repeatedTimeIsItsFirstOccurrence() {
    assertThat(toUtc("America/New_York", "2021-11-07T01:30:00")).isEqualTo("2021-11-07T05:30:00Z");
    assertThat(toUtc("Europe/Berlin", "2021-10-31T02:30:00")).isEqualTo("2021-10-31T00:30:00Z");
  }

  @Test
  void timeJustAfterAChangeTakesTheNewOffset() {
    assertThat(toUtc("America/New_York", "2021-03-14T03:00:00")).isEqualTo("2021-03-14T07:00:00Z");
    assertThat(toUtc("Europe/Berlin", "2021-10-31T03:00:00")).isEqualTo("2021-10-31T02:00:00Z");
  }

  @Test
  void skippedDayRunsIntoTheNext() {
    assertThat(toUtc("Pacific/Apia", "2011-12-30T12:00:00")).isEqualTo("2011-12-30T22:00:00Z");
  }

  @Test
  void rememberedOffsetEndsExactlyAtTheTransition() {
    LocalZone zone = select("Europe/Berlin");
    long change = millis("2021-03-28T01:00:00");
    assertThat(zone.offsetAt(change - 1)).isEqualTo(TimeValues.MS_PER_HOUR);
    assertThat(zone.offsetAt(change)).isEqualTo(2 * TimeValues.MS_PER_HOUR);
    assertThat(zone.offsetAt(change - 1)).isEqualTo(TimeValues.MS_PER_HOUR);
  }

  @Test
  void textHasTheOffsetAndNameOfTheSeason() {
    select("America/St_Johns");
    assertThat(
            DateText.format(
                agent.realm, (double) millis("2021-07-01T00:00:00"), DateText.Form.FULL))
        .isEqualTo("Wed Jun 30 2021 21:30:00 GMT-0230 (Newfoundland Daylight Time)");
  }

  private LocalZone select(String id) {
    DefaultZone.of(agent).follow(id);
    return LocalZone.of(agent.realm);
  }

  private String toUtc(String zone, String local) {
    return Instant.ofEpochMilli((long) select(zone).toUtc((double) millis(local))).toString();
  }

  private static long millis(String clock) {
    return Instant.parse(clock + "Z").toEpochMilli();
  }
}
