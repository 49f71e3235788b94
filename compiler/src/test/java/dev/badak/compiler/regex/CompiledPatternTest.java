package dev.badak.compiler.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.runtime.event.EngineEvent.RegexNotOptimized;
import dev.badak.runtime.event.EngineEvent.RegexOptimized;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.interrupt.Interrupts;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import dev.badak.stdlib.regex.Regex;
import dev.badak.stdlib.regex.RegexCache;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A compiled pattern must do exactly what the interpreting matcher does. */
final class CompiledPatternTest {
  private final Interrupts interrupts = new Interrupts();
  private final Events events = new Events();
  private final RegexCache interpreted = new RegexCache(Options.DEFAULTS, interrupts, null);
  private final RegexCache compiled =
      new RegexCache(
          Options.DEFAULTS,
          interrupts,
          new RegexJit(Options.DEFAULTS.with(Option.JIT, "eager"), events));
  private final List<RegexOptimized> optimized = new ArrayList<>();
  private final List<RegexNotOptimized> declined = new ArrayList<>();

  @BeforeEach
  void listen() {
    events.listen(RegexOptimized.class, optimized::add);
    events.listen(RegexNotOptimized.class, declined::add);
  }

  static List<Arguments> patterns() {
    return List.of(
        arguments("(\\d{4})-(\\d\\d)-(\\d{2})", "", "on 2027-1-01 or 2027-01-02"),
        arguments("cat|cow|crow|c", "", "a crow, a cob and a cow"),
        arguments("(?:international|internationale)s?\\b", "", "internationales internationaL"),
        arguments("\"(?:[^\"\\\\]|\\\\.)*\"", "", "say \"a\\\"b\" and \"c"),
        arguments("(\\w+)@(\\w+)\\.com", "", "a@b.org, some@one.com"),
        arguments("(.*);(.+)", "", "a;b;c;\nλ;\u2028;d"),
        arguments("<(\\w+)>.*?</\\1>", "is", "<b><I>x\n</i></B>"),
        arguments("^\\s*(.*?)\\s*$", "m", " a b \r\n\u00a0c\u2003\n"),
        arguments("(?:(a)|(b)|c){2,3}d", "", "abcd bad acbad"),
        arguments("(a*){3,}?b", "", "aab"),
        arguments("(?=(a+))a*b\\1", "", "baaabac"),
        arguments("(?!(a)b)\\w(?<!\\1c)", "", "abac"),
        arguments("(?<=(\\d+)(\\d+))$", "", "1053"),
        arguments("(?<=\\1(🦏))x", "u", "🦏🦏x🦏x"),
        arguments("\\p{L}+\\p{L}\\d", "u", "λόγος 𝒳𝒴1"),
        arguments(".{2,3}.\\B", "u", "🦏🦏🦏\ud83e "),
        arguments("\\bſ\\w", "iu", "sK ſ\u212a"),
        arguments("[\\u0100-\\uffff]+[^\\u0100]", "", "ÿĀāĀ"),
        arguments("a[]|ab", "", "ab"),
        arguments("a{9}b{9,12}", "", "a".repeat(10) + "b".repeat(13)),
        arguments("x*$|\\b", "", "ax x"));
  }

  @ParameterizedTest
  @MethodSource("patterns")
  void matchesAsTheInterpreterDoes(String pattern, String flags, String subject) {
    assertThat(compare(pattern, flags, subject)).isPositive();
    assertThat(optimized)
        .extracting(RegexOptimized::literal)
        .containsExactly("/" + pattern + "/" + flags);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void randomPatternsMatchAsTheInterpreterDoes(long seed) {
    RandomPatterns random = new RandomPatterns(seed);
    int matches = 0;
    for (int i = 0; i < 1000; i++) {
      String pattern = random.pattern();
      String flags = random.flags();
      for (int j = 0; j < 8; j++) {
        matches += compare(pattern, flags, random.subject());
      }
    }
    assertThat(matches).isGreaterThan(10_000);
    assertThat(optimized).hasSizeGreaterThan(700);
    assertThat(declined).allMatch(event -> event.cause() == null);
  }

  @Test
  void aRunLongerThanAnIncrementKeepsItsMinimum() {
    String subject = "a".repeat(40_002);
    assertThat(compiled.get("(a{40000,})aa", 0).matchAt(subject, 0, 40_002, 0))
        .startsWith(0, 40_002, 0, 40_000);
    assertThat(compiled.get("(a{40000,})aa", 0).matchAt(subject, 0, 40_002, 1)).isNull();
    assertThat(compiled.get("(a{40000,})a.a", 0).matchAt(subject + "b", 0, 40_003, 0)).isNull();
    assertThat(optimized).hasSize(2);
  }

  @Test
  void aMillionOpenChoicesNeedNoJavaStack() {
    String subject = "ab".repeat(500_000);
    assertThat(compiled.get("(.|..)*b", 0).find(subject, 0, subject.length(), 0))
        .startsWith(0, 1_000_000, 999_998, 999_999);
    assertThat(optimized).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"(a*)*[bc]", "(?:a|aa)+[bc]", "(?=(a+)+[bc])", "(?<=[bc](a+)+)$", "(a+\\1)+[bc]"})
  void anInterruptStopsAnEndlessMatch(String pattern) {
    Regex regex = compiled.get(pattern, 0);
    interrupts.terminate("stop");
    assertThatThrownBy(() -> regex.find("a".repeat(200), 0, 200, 0))
        .isInstanceOf(Termination.class);
    assertThat(optimized).hasSize(1);
    assertThat(compiled.get("(a)|(c)", 0).find("c", 0, 1, 0)).startsWith(0, 1, -1, -1, 0, 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {400, 5000})
  void aPatternTooLargeForHotSpotStaysInterpreted(int length) {
    String subject = "ab".repeat(length / 2);
    assertThat(compiled.get("([ab])".repeat(length), 0).find(subject, 0, length, 0))
        .startsWith(0, length, 0, 1);
    assertThat(optimized).isEmpty();
    assertThat(declined).extracting(RegexNotOptimized::reason).containsExactly("too large");
  }

  /** Searches from every position, in the whole subject and in a window, and counts the matches. */
  private int compare(String pattern, String flags, String subject) {
    Regex expected = interpreted.get(pattern, RegexFlags.parse(flags));
    Regex actual = compiled.get(pattern, RegexFlags.parse(flags));
    int size = 2 * (expected.groupCount() + 1);
    int matches = 0;
    for (int margin = 0; margin <= 1; margin++) {
      int end = subject.length() - margin;
      for (int from = margin; from <= end; from++) {
        int[] found = groups(expected.find(subject, margin, end, from), size);
        assertThat(groups(actual.find(subject, margin, end, from), size))
            .as(
                "/%s/%s in '%s' from %d, with a margin of %d",
                pattern, flags, subject, from, margin)
            .isEqualTo(found);
        assertThat(groups(actual.matchAt(subject, margin, end, from), size))
            .as("/%s/%s in '%s' at %d, with a margin of %d", pattern, flags, subject, from, margin)
            .isEqualTo(groups(expected.matchAt(subject, margin, end, from), size));
        matches += found.length > 0 ? 1 : 0;
      }
    }
    return matches;
  }

  private static int[] groups(int @Nullable [] match, int size) {
    return match == null ? new int[0] : Arrays.copyOf(match, size);
  }
}
