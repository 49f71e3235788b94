package dev.badak.grammar.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.badak.grammar.regex.ClassSet.Property;
import dev.badak.grammar.regex.RegexNode.CharacterClass;
import dev.badak.grammar.regex.RegexNode.Disjunction;
import dev.badak.grammar.regex.RegexNode.Group;
import dev.badak.grammar.regex.RegexNode.Literal;
import dev.badak.grammar.regex.RegexNode.Repeat;
import dev.badak.grammar.regex.RegexNode.Sequence;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class RegexParserTest {
  @Test
  void quantifierBindsTighterThanSequenceAndSequenceThanChoice() {
    RegexNode loop =
        new Repeat(new Group(1, new Literal('b')), 2, RegexNode.UNBOUNDED, false, 1, 1);
    RegexNode first = new Sequence(List.of(new Literal('a'), loop));
    assertThat(RegexParser.parse("a(b){2,}?|c", 0).body())
        .isEqualTo(new Disjunction(List.of(first, new Literal('c'))));
  }

  @Test
  void groupsAreNumberedByTheirOpeningBracket() {
    RegexPattern pattern = RegexParser.parse("(?<z>(?<a>))|()(?<z>)", 0);
    assertThat(pattern.groupCount()).isEqualTo(4);
    assertThat(pattern.groupNames())
        .containsExactly(Map.entry("z", List.of(1, 4)), Map.entry("a", List.of(2)));
  }

  @ParameterizedTest
  @CsvSource({
    "AHex, ASCII_Hex_Digit,",
    "digit, General_Category, digit",
    "gc=Combining_Mark, General_Category, Combining_Mark",
    "scx=Qaac, Script_Extensions, Qaac",
    "Script=Tolong_Siki, Script, Tolong_Siki"
  })
  void propertiesGetTheirLongNames(String written, String name, String value) {
    assertThat(RegexParser.parse("\\P{" + written + "}", RegexFlags.UNICODE).body())
        .isEqualTo(new CharacterClass(new Property(name, value, true)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          (            ~ `` ~ Unterminated group
          )            ~ `` ~ Unmatched ')'
          [a-          ~ g  ~ Unterminated character class
          a**          ~ `` ~ Nothing to repeat
          a{2,1}       ~ `` ~ numbers out of order in {} quantifier
          a{1          ~ u  ~ Incomplete quantifier
          }            ~ u  ~ Lone quantifier brackets
          \\           ~ `` ~ \\ at end of pattern
          \\1          ~ u  ~ Invalid escape
          \\01         ~ u  ~ Invalid decimal escape
          \\c          ~ u  ~ Invalid Unicode escape
          \\p{sc=Hrkt} ~ u  ~ Invalid property name
          [\\p{x}]     ~ u  ~ Invalid property name in character class
          [b-a]        ~ `` ~ Range out of order in character class
          (?<a>)(?<a>) ~ `` ~ Duplicate capture group name
          (?<a\\u{3e}) ~ `` ~ Invalid capture group name
          (?<a         ~ `` ~ Invalid capture group name
          (?<a>)\\k<b> ~ `` ~ Invalid named capture referenced
          (?i-i:)      ~ `` ~ Repeated flag in flag group
          (?<=a)*      ~ `` ~ Invalid quantifier
          [ab&&c]      ~ v  ~ Invalid set operation in character class
          [^\\q{ab}]   ~ v  ~ Negated character class may contain strings
          """)
  void errorsAreWordedAsInV8(String pattern, String flags, String reason) {
    assertThatThrownBy(() -> RegexParser.validate(pattern, flags))
        .isInstanceOf(RegexSyntaxException.class)
        .hasMessage("Invalid regular expression: /" + pattern + "/" + flags + ": " + reason);
  }

  @Test
  void flagsAreCheckedAndPutInOrder() {
    assertThat(RegexFlags.format(RegexFlags.parse("ysgd"))).isEqualTo("dgsy");
    assertThatThrownBy(() -> RegexFlags.parse("vu"))
        .hasMessage("Invalid flags supplied to RegExp constructor 'vu'");
  }

  @Test
  void endlessNestingIsASyntaxError() {
    assertThatThrownBy(() -> RegexParser.validate("(?:".repeat(100_000), ""))
        .hasMessageEndingWith("Regular expression too large");
    assertThatThrownBy(() -> RegexParser.validate("[".repeat(100_000), "v"))
        .hasMessageEndingWith("Regular expression too large");
  }
}
