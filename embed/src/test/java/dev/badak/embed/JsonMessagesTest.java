package dev.badak.embed;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.option.Options;
import dev.badak.stdlib.json.JsonParser;
import dev.badak.stdlib.json.JsonWriter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Messages are no part of the standard, but programs match on them. */
class JsonMessagesTest {
  private final Engine engine = new Engine(Options.DEFAULTS);
  private final Realm realm = engine.realm();

  @AfterEach
  void close() {
    engine.close();
  }

  @Test
  void givesThePositionWithItsLineAndColumn() {
    assertRefused(
        "[1,\r\n 2 3]",
        "Expected ',' or ']' after array element in JSON at position 8 (line 2 column 4)");
  }

  @Test
  void quotesOnlyTheSurroundingsOfALongText() {
    assertRefused("[1,]", "Unexpected token ']', \"[1,]\" is not valid JSON");
    assertRefused(
        "[100000,200000,x,300000,400000]",
        "Unexpected token 'x', ...\"00,200000,x,300000,4\"... is not valid JSON");
  }

  @Test
  void recognisesWhatWasNeverJson() {
    assertRefused("", "Unexpected end of JSON input");
    assertRefused("undefined", "\"undefined\" is not valid JSON");
  }

  @Test
  void tracesACycle() {
    JsObject owner = realm.newObject();
    owner.put("items", JsArray.of(realm, 1, owner));
    assertThatThrownBy(() -> JsonWriter.stringify(realm, owner, UNDEFINED, UNDEFINED))
        .hasMessage(
            """
            TypeError: Converting circular structure to JSON
                --> starting at object with constructor 'Object'
                |     property 'items' -> object with constructor 'Array'
                --- index 1 closes the circle\
            """);
  }

  private void assertRefused(String text, String message) {
    assertThatThrownBy(() -> JsonParser.parse(realm, text)).hasMessage("SyntaxError: " + message);
  }
}
