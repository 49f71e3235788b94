package dev.badak.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.badak.grammar.ast.Program;
import dev.badak.grammar.source.SyntaxException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementTest {
  /** A pilcrow in the text is a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          a ¶ ++b                     ==> [a (Update increment prefix b)]
          a ¶ (b)                     ==> [(Call a [b])]
          a /* ¶ */ b                 ==> [a b]
          { a } /b/                   ==> [(Block [a]) (RegExpLiteral b )]
          x = {} /b/ c                ==> [(Assignment x (DIVIDE (DIVIDE (ObjectLiteral []) b) c))]
          a => {} ¶ (b)               ==> [(FunctionLiteral ARROW [a] []) (Parenthesized b)]
          do ; while (a) b            ==> [(DoWhile (Empty) a) b]
          function f() { return ¶ a } ==> [(FunctionDeclaration f (FunctionLiteral NORMAL f [] [(Return) a]))]
          async ¶ function f() {}     ==> [async (FunctionDeclaration f (FunctionLiteral NORMAL f [] []))]
          a: b: while (c) continue a  ==> [(Labelled a (Labelled b (While c (Continue a))))]
          for (;;) { break ¶ a }      ==> [(For (Block [(Break) a]))]
          if (a) if (b) c; else d     ==> [(If a (If b c d))]
          if (a) b; else if (c) d; else e ==> [(If a b (If c d e))]
          if (a) function f() {}      ==> [(If a (Block [(FunctionDeclaration f (FunctionLiteral NORMAL f [] []))]))]
          if (a) let ¶ b              ==> [(If a let) b]
          let ¶ a                     ==> [(Declaration LET [a])]
          let = yield + await         ==> [(Assignment let (ADD yield await))]
          const {a, b: [c = 1], ...d} = e ==> [(Declaration CONST [(Element (ObjectPattern [(Keyed a a) (Keyed b (ArrayPattern [(Element c 1)]))] d) e)])]
          { using a = b; using ¶ c }  ==> [(Block [(Declaration USING [(Element a b)]) using c])]
          for (var a = (b in c); d; e); ==> [(For (Declaration VAR [(Element a (Parenthesized (IN b c)))]) d e (Empty))]
          for (var a = 0 in b);       ==> [(ForEach KEYS VAR (Element a 0) b (Empty))]
          for ([a] of b);             ==> [(ForEach VALUES (ArrayPattern [a]) b (Empty))]
          for (let in a);             ==> [(ForEach KEYS let a (Empty))]
          for (let of of of);         ==> [(ForEach VALUES LET of of (Empty))]
          for (using of of);          ==> [(ForEach VALUES using of (Empty))]
          switch (a) { case b: default: c } ==> [(Switch a [(Case b []) (Case [c])])]
          try {} catch {} finally { a } ==> [(Try (Block []) (Catch (Block [])) (Block [a]))]
          with (a) throw b; debugger  ==> [(With a (Throw b)) (Debugger)]
          ~#!shell ¶ a~               ==> [a]
          a <!-- b ¶ --> c ¶ d --> e  ==> [a (GREATER (Update d) e)]
          'use strict'; 'other'       ==> ['use strict' 'other']
          """)
  void parses(String text, String tree) {
    assertThat(Trees.print(Trees.script(text.replace('¶', '\n')).body())).isEqualTo(tree);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          'use strict'          ==> true
          'a'; "use strict"; b  ==> true
          ('use strict')        ==> false
          'use\\x20strict'      ==> false
          'use strict'.length   ==> false
          a; 'use strict'       ==> false
          class A {}            ==> false
          """)
  void obeysOnlyARealDirective(String text, boolean strict) {
    assertThat(Trees.script(text).strict()).isEqualTo(strict);
  }

  @Test
  void doesNotCountLongChainsAsNesting() {
    String text = "if (a) b;" + " else if (a) b;".repeat(50_000) + "a" + " + a.b".repeat(50_000);
    assertThat(Trees.PARSER.parseScript(Trees.source(text)).body()).hasSize(2);
  }

  @Test
  void acceptsDeepNesting() {
    assertThat(Trees.PARSER.parseScript(Trees.source("[".repeat(500) + "]".repeat(500))).body())
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(",
        "[",
        "{",
        "!",
        "a=",
        "a=>",
        "new ",
        "`${",
        "({a:",
        "f(",
        "if(a)",
        "function f(){",
        "(class extends "
      })
  void reportsExcessNestingAsASyntaxError(String opener) {
    assertThatThrownBy(() -> Trees.script(opener.repeat(100_000)))
        .isInstanceOf(SyntaxException.class)
        .hasMessage("Maximum nesting depth exceeded");
  }

  @Test
  void reportsAnExhaustedStackAsASyntaxError() {
    // Loads the parser's classes while there is room to.
    assertThatThrownBy(() -> Trees.script("[[")).isInstanceOf(SyntaxException.class);
    FutureTask<Program> parse = new FutureTask<>(() -> Trees.script("[".repeat(100_000)));
    new Thread(null, parse, "small stack", 160 * 1024).start();
    assertThatThrownBy(parse::get).hasCauseInstanceOf(SyntaxException.class);
  }
}
