package dev.badak.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.badak.grammar.source.SyntaxException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class EarlyErrorTest {
  @ParameterizedTest
  @CsvFileSource(resources = "script-errors.txt", delimiterString = "==>", quoteCharacter = '~')
  void rejectsScript(String marked, String message) {
    assertRejected(marked, message, Trees::script);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "module-errors.txt", delimiterString = "==>", quoteCharacter = '~')
  void rejectsModule(String marked, String message) {
    assertRejected(marked, message, Trees::module);
  }

  /** In the text, a pilcrow is a line break and a section sign marks the position of the error. */
  private static void assertRejected(String marked, String message, Consumer<String> parse) {
    assertThatThrownBy(() -> parse.accept(marked.replace("§", "").replace('¶', '\n')))
        .hasMessage(message)
        .isInstanceOfSatisfying(
            SyntaxException.class,
            error -> assertThat(error.position()).isEqualTo(marked.indexOf('§')));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var a; var a; function a() {}",
        "function f(a, a) {}",
        "{ function f() {} function f() {} }",
        "try {} catch (e) { var e }",
        "({__proto__: a, __proto__: b} = c)",
        "[{a = 1}] = b",
        "for ({a = 1} of b);",
        "({a = 1}) => a",
        "[(a), (b.c) = 1] = d",
        "class A { get #a() {} set #a(v) {} m() { class B { [this.#a]; n() { this.#b } } } #b }",
        "class A { static constructor() {} ['constructor'] }",
        "function* g() { function f(yield) {} }",
        "class A { static { function f(await) { arguments } } }",
        "for (async of => 1;;);",
        "async function f() { for await (async of a); for (await using of of a); }",
        "a: { function f() { a: ; } }",
        "(a || b) ?? c"
      })
  void acceptsWhatOnlyLooksWrong(String text) {
    assertThat(Trees.script(text).body()).isNotEmpty();
  }

  @Test
  void showsTheLineAndACaret() {
    SyntaxException error = errorIn("a;\r\n\tlet 😀;\n");
    assertThat(error.excerpt()).isEqualTo("test.js:2:6\n\tlet 😀;\n\t    ^");
    assertThat(error.getStackTrace()).isEmpty();
  }

  @Test
  void pointsPastTheEndOfTheInput() {
    assertThat(errorIn("a +").excerpt()).isEqualTo("test.js:1:4\na +\n   ^");
  }

  @Test
  void showsAWindowOfALongLine() {
    String side = "a;".repeat(500);
    assertThat(errorIn(side + "@" + side).excerpt().lines())
        .containsExactly(
            "test.js:1:1001",
            "..." + "a;".repeat(30) + "@" + "a;".repeat(29) + "a...",
            " ".repeat(63) + "^");
  }

  private static SyntaxException errorIn(String text) {
    return catchThrowableOfType(SyntaxException.class, () -> Trees.script(text));
  }
}
