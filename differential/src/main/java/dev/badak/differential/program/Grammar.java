package dev.badak.differential.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules of {@code programs.txt}. */
public final class Grammar {
  private static final Pattern HEADER =
      Pattern.compile("rule (\\w+)(?: depth (\\d) otherwise (\\w+))?(?: simplest ?(.*))?");
  private static final Pattern PRODUCTION = Pattern.compile("(\\d+) ?(?:([a-z+]+): )?(.*)");
  private static final Pattern SLOT =
      Pattern.compile("@([a-z]+)(=?)([a-z]*(?:\\+[a-z]+)*)(?:\\*(\\d))?");

  private final Map<String, Rule> rules = new HashMap<>();

  public Grammar() {
    try (InputStream in = requireNonNull(Grammar.class.getResourceAsStream("programs.txt"))) {
      List<Rule.Production> productions = new ArrayList<>();
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        Matcher header = HEADER.matcher(line);
        if (header.matches()) {
          productions = new ArrayList<>();
          int depth = header.group(2) == null ? 0 : Integer.parseInt(header.group(2));
          rules.put(
              header.group(1),
              new Rule(header.group(1), depth, header.group(3), header.group(4), productions));
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          productions.add(production(line));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The same seed gives the same program. */
  public Fragment generate(long seed) {
    return new Generator(this, seed).expand(rule("program"), Set.of());
  }

  Rule rule(String name) {
    return requireNonNull(rules.get(name), () -> "the grammar has no rule " + name);
  }

  private static Rule.Production production(String line) {
    Matcher parts = PRODUCTION.matcher(line);
    if (!parts.matches()) {
      throw new IllegalArgumentException("neither a rule nor a production: " + line);
    }
    String template = parts.group(3).replace("\\n", "\n");
    List<Rule.Slot> slots =
        SLOT.matcher(template)
            .results()
            .map(
                slot ->
                    new Rule.Slot(
                        slot.group(1),
                        !slot.group(2).isEmpty(),
                        flags(slot.group(3)),
                        slot.group(4) == null ? 0 : Integer.parseInt(slot.group(4))))
            .toList();
    return new Rule.Production(
        Integer.parseInt(parts.group(1)),
        flags(parts.group(2)),
        List.of(SLOT.split(template, -1)),
        slots);
  }

  private static Set<String> flags(@Nullable String text) {
    Set<String> flags = new HashSet<>(text == null ? List.of() : List.of(text.split("\\+", -1)));
    flags.remove("");
    return flags;
  }
}
