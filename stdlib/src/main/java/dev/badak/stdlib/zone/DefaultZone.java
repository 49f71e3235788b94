package dev.badak.stdlib.zone;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.option.Option;
import java.time.Instant;
import java.time.ZoneId;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The zone of an agent's local times, for Date, Temporal and Intl alike. It comes from {@link
 * Option#TIME_ZONE}, or else the variable {@code TZ}, or else the system, and is looked up only
 * when a local time is first needed.
 */
public final class DefaultZone {
  private String option;
  private @Nullable String variable = System.getenv("TZ");
  private @Nullable Zone zone;

  private DefaultZone(String option) {
    this.option = option;
  }

  public static DefaultZone of(Agent agent) {
    DefaultZone known = agent.attachment(DefaultZone.class);
    return known != null
        ? known
        : agent.attach(DefaultZone.class, new DefaultZone(agent.options.text(Option.TIME_ZONE)));
  }

  /** For another agent, which begins in the same zone. */
  public DefaultZone copy() {
    DefaultZone copy = new DefaultZone(option);
    copy.variable = variable;
    return copy;
  }

  public Zone get() {
    if (zone == null) {
      StackRoom.ensureAmple();
      Zone found =
          !option.isEmpty()
              ? fromJdk(ZoneId.of(option))
              : variable != null ? fromVariable(variable) : fromJdk(ZoneId.systemDefault());
      zone = found.isUtc() ? Zone.UTC : found;
    }
    return zone;
  }

  /** Changes to the zone that this value of {@code TZ} stands for; null means the system's. */
  public void follow(@Nullable String variable) {
    this.option = "";
    this.variable = variable;
    this.zone = null;
  }

  private static Zone fromJdk(ZoneId id) {
    Zone named = Zone.find(id.getId());
    return named != null
        ? named
        : Zone.ofOffset(id.getRules().getOffset(Instant.now()).getTotalSeconds() / 60);
  }

  /** A name, perhaps after a colon or as a path; or a POSIX offset. Anything else means UTC. */
  private static Zone fromVariable(String value) {
    String name = value.startsWith(":") ? value.substring(1) : value;
    if (name.equals("/etc/localtime")) {
      return fromJdk(ZoneId.systemDefault());
    }
    for (String folder : new String[] {"zoneinfo/", "posix/", "right/"}) {
      int start = name.indexOf(folder);
      name = start < 0 ? name : name.substring(start + folder.length());
    }
    Zone named = Zone.find(name);
    return named != null && !named.isOffset() ? named : fromPosix(name);
  }

  /** Such as {@code JST-9}, whose hours count westwards. */
  private static Zone fromPosix(String text) {
    Matcher parts =
        Pattern.compile("(?:[A-Za-z]{3,}|<[^>]+>)([+-]?)(2[0-3]|[01]?\\d)(?::([0-5]\\d))?")
            .matcher(text);
    if (!parts.matches()) {
      return Zone.UTC;
    }
    int minutes =
        Integer.parseInt(parts.group(2)) * 60
            + (parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)));
    return minutes == 0 ? Zone.UTC : Zone.ofOffset(parts.group(1).equals("-") ? minutes : -minutes);
  }
}
