package dev.badak.stdlib.zone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.badak.runtime.object.Agent;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import dev.badak.stdlib.StandardLibrary;
import dev.badak.stdlib.date.DateText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where an agent's zone comes from, which a script cannot choose. */
class DefaultZoneTest {
  @ParameterizedTest
  @CsvSource({
    "Asia/Jakarta, Asia/Jakarta",
    ":Europe/Paris, Europe/Paris",
    "/usr/share/zoneinfo/posix/Asia/Tokyo, Asia/Tokyo",
    "Etc/GMT, UTC",
    "JST-9, +09:00",
    "GMT+3, -03:00",
    "<+0530>-5:30, +05:30",
    "'', UTC",
    "'CET-1CEST,M3.5.0,M10.5.0/3', UTC",
    "No/Where, UTC",
    "+01:00, UTC"
  })
  void followsTheVariable(String variable, String id) {
    DefaultZone zone = DefaultZone.of(agentIn(""));
    zone.follow(variable);
    assertThat(zone.get().id()).isEqualTo(id);
  }

  @Test
  void eachAgentHasItsOwn() {
    Agent jakarta = agentIn("Asia/Jakarta");
    Agent west = agentIn("-03:30");
    assertThat(epochIn(jakarta)).startsWith("07:00:00 GMT+0700");
    assertThat(epochIn(west)).isEqualTo("20:30:00 GMT-0330 (GMT-03:30)");
  }

  @Test
  void dateNoticesAChange() {
    Agent agent = agentIn("Asia/Jakarta");
    assertThat(epochIn(agent)).startsWith("07:00");
    DefaultZone.of(agent).follow("Asia/Tokyo");
    assertThat(epochIn(agent)).startsWith("09:00");
  }

  @Test
  void optionMustNameAZone() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> agentIn("Asia/Jakata"))
        .withMessageContaining("--time-zone");
  }

  private static Agent agentIn(String zone) {
    return new Agent(Options.DEFAULTS.with(Option.TIME_ZONE, zone), new StandardLibrary());
  }

  private static String epochIn(Agent agent) {
    return DateText.format(agent.realm, 0, DateText.Form.TIME);
  }
}
