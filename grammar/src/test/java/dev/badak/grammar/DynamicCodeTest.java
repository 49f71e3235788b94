package dev.badak.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Code that a running program hands to the parser: eval, {@code new Function} and CommonJS. */
class DynamicCodeTest {
  /** The innermost scope around the caller's direct eval, for callers that open none after it. */
  private static Scope scopeOfEval(String caller) {
    return Trees.all(Scope.class, Trees.script(caller.replace("@", "eval('')")).body()).getLast();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
          function f() { () => @ }                      ==> new.target
          ({ m() { @ } })                               ==> super.a
          class A extends B { constructor() { @ } }     ==> () => super()
          class A { #a = @ }                            ==> this.#a + super.b + function () { arguments }
          function f(a) { var b; @ }                    ==> var a, b; let f
          { let a; () => @ }                            ==> var a
          try {} catch (a) { @ }                        ==> var a
          { let a; @ }                                  ==> "use strict"; var a
          """)
  void evalMaySayWhatItsCallerMay(String caller, String code) {
    Scope enclosing = scopeOfEval(caller);
    String before = ScopeTest.describe(enclosing);
    assertThat(Trees.eval(code, enclosing).scope().parent()).isSameAs(enclosing);
    assertThat(ScopeTest.describe(enclosing)).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          () => @                         ==> new.target      ==> new.target expression is not allowed here
          function f() { @ }              ==> super.a         ==> 'super' keyword unexpected here
          function f() { @ }              ==> return          ==> Illegal return statement
          class A { constructor() { @ } } ==> super()         ==> 'super' keyword unexpected here
          class A { #a = @ }              ==> this.#b         ==> Private field '#b' must be declared in an enclosing class
          class A { a = () => @ }         ==> arguments       ==> 'arguments' is not allowed in class field initializer or static initialization block
          function f() { let a; @ }       ==> var a           ==> Identifier 'a' has already been declared
          { let a; with (o) @ }           ==> function a() {} ==> Identifier 'a' has already been declared
          """)
  void evalMayNotSayMore(String caller, String code, String message) {
    assertThatThrownBy(() -> Trees.eval(code, scopeOfEval(caller)))
        .isInstanceOf(SyntaxException.class)
        .hasMessage(message);
  }

  @Test
  void evalAmongParametersMayNotRedeclareOne() {
    Scope parameters =
        Trees.all(Scope.class, Trees.script("function f(a = eval('')) {}").body()).getFirst();
    assertThatThrownBy(() -> Trees.eval("var a", parameters))
        .hasMessage("Identifier 'a' has already been declared");
  }

  @Test
  void evalHoistsABlockFunctionUnlessItsCallerHidesIt() {
    Program program =
        Trees.eval("{ function a() {} function b() {} }", scopeOfEval("{ let a; @ }"));
    assertThat(program.scope().variables()).map(Variable::name).containsExactly("b");
  }

  @Test
  void onlyAStrictEvalOwnsItsVars() {
    Source source = Trees.source("var a; let b; () => a + b");
    assertThat(ScopeTest.describe(Trees.PARSER.parseEval(source, null, false).scope()))
        .isEqualTo("EVAL(a! b^)");
    assertThat(ScopeTest.describe(Trees.PARSER.parseEval(source, null, true).scope()))
        .isEqualTo("EVAL(a^ b^)");
  }

  @Test
  void wrapsAWholeTextInAFunction() {
    String text = "exports = 1; return () => module // end";
    FunctionLiteral wrapper =
        Trees.PARSER.parseFunctionBody(Trees.source(text), List.of("exports", "module"));
    assertThat(ScopeTest.describe(wrapper.scope())).isEqualTo("FUNCTION(exports! module^)");
    assertThat(wrapper.scope().parent()).isNull();
    assertThat(wrapper.end()).isEqualTo(text.length());
  }

  @Test
  void aWrappedTextMayHaveAHashbangButNotCloseItsFunction() {
    assertThat(
            Trees.PARSER
                .parseFunctionBody(Trees.source("#!badak\n'use strict'"), List.of())
                .strict())
        .isTrue();
    assertThatThrownBy(
            () -> Trees.PARSER.parseFunctionBody(Trees.source("}); (function () {"), List.of()))
        .hasMessage("Unexpected token '}'");
  }

  private static FunctionLiteral dynamic(String keyword, String parameters, String body) {
    String head = keyword + " anonymous(" + parameters + "\n";
    return Trees.PARSER.parseDynamicFunction(
        Trees.source(head + ") {\n" + body + "\n}"), head.length());
  }

  @Test
  void aDynamicFunctionCannotSeeItsOwnName() {
    FunctionLiteral function = dynamic("async function*", "a // note", "yield anonymous");
    assertThat(Trees.print(function))
        .isEqualTo("(FunctionLiteral NORMAL async generator anonymous [a] [(Yield anonymous)])");
    assertThat(function.nameScope()).isNull();
    assertThat(function.scope().parent()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"/* | */ ) {", "a) { (b | }", "a | }; {"})
  void thePartsOfADynamicFunctionStayApart(String parameters, String body) {
    assertThatThrownBy(() -> dynamic("function", parameters, body))
        .isInstanceOf(SyntaxException.class);
  }
}
