package dev.badak.stdlib.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.runtime.interrupt.Interrupts;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.option.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What scripts cannot show; the included conformance suite covers the semantics of patterns. */
final class RegexTest {
  private final Interrupts interrupts = new Interrupts();
  private final RegexCache cache = new RegexCache(Options.DEFAULTS, interrupts, null);

  @ParameterizedTest
  @CsvSource({
    "^b+$, 1, 4",
    "\\bb+\\b, 1, 4",
    "(?<!a)b, 1, 2",
    "b(?!.), 3, 4",
    "$, 4, 4",
    "(b+)\\1, 1, 3",
    "bb, 1, 3"
  })
  void aWindowHidesTheRestOfItsString(String pattern, int start, int end) {
    assertThat(cache.get(pattern, 0).find("abbbb", 1, 4, 1)).startsWith(start, end);
  }

  @Test
  void aSearchByCodePointStartsWithThePairThatItIsIn() {
    String pair = Character.toString(0x1f98f);
    assertThat(cache.get(".", RegexFlags.UNICODE).matchAt(pair, 0, 2, 1)).startsWith(0, 2);
    assertThat(cache.get(".", RegexFlags.UNICODE).matchAt(pair, 1, 2, 1)).startsWith(1, 2);
  }

  @Test
  void aMillionOpenChoicesNeedNoJavaStack() {
    String subject = "ab".repeat(500_000);
    assertThat(cache.get("(.|..)*b", 0).find(subject, 0, subject.length(), 0))
        .startsWith(0, 1_000_000, 999_998, 999_999);
  }

  @Test
  void theDeepestPatternCompiles() {
    Regex regex = cache.get("(a|".repeat(400) + "b" + ")+".repeat(400), 0);
    assertThat(regex.find("b", 0, 1, 0)).startsWith(0, 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"(a*)*[bc]", "(?:a|aa)+[bc]", "(?=(a+)+[bc])", "(?<=[bc](a+)+)$", "(a+\\1)+[bc]"})
  void anInterruptStopsAnEndlessMatch(String pattern) {
    Regex regex = cache.get(pattern, 0);
    interrupts.terminate("stop");
    assertThatThrownBy(() -> regex.find("a".repeat(200), 0, 200, 0))
        .isInstanceOf(Termination.class);
    assertThat(cache.get("(a)|(c)", 0).find("c", 0, 1, 0)).startsWith(0, 1, -1, -1, 0, 1);
  }

  @Test
  void theCacheSharesAPatternOnlyUnderTheSameFlags() {
    assertThat(cache.get("a", 0))
        .isSameAs(cache.get("a", 0))
        .isNotSameAs(cache.get("a", RegexFlags.IGNORE_CASE));
  }
}
