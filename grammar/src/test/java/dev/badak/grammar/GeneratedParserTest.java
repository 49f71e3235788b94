package dev.badak.grammar;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.grammar.syntax.JsLexer;
import dev.badak.grammar.syntax.JsParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

/** Holds the properties of the generated code that the parser's speed rests on. */
class GeneratedParserTest {
  @Test
  void neverPredictsAdaptively() throws IOException {
    try (InputStream bytes = requireNonNull(JsParser.class.getResourceAsStream("JsParser.class"))) {
      // A class file spells out the name of every method that it calls.
      String constants = new String(bytes.readAllBytes(), StandardCharsets.ISO_8859_1);
      assertThat(constants).contains("enterRule").doesNotContain("adaptivePredict");
    }
  }

  @Test
  void lexerHasNoCommandsForTheCachedWalkToMiss() {
    assertThat(JsLexer._ATN.lexerActions).isEmpty();
  }
}
