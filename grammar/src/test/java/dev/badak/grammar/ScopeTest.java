package dev.badak.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.grammar.ast.Program;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopeTest {
  /**
   * Each scope below the top, outer ones first; {@code ^} marks captured and {@code !} reassigned.
   */
  private static String scopes(Program program) {
    return String.join(
        " ", Trees.all(Scope.class, program.body()).stream().map(ScopeTest::describe).toList());
  }

  static String describe(Scope scope) {
    return scope.kind()
        + scope.variables().stream()
            .map(v -> v.name() + (v.isCaptured() ? "^" : "") + (v.isReassigned() ? "!" : ""))
            .sorted()
            .collect(Collectors.joining(" ", "(", ")"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          { { { let a } } }                              ==> BLOCK(a)
          function f(a, b) { let c; return () => b + c } ==> FUNCTION(a b^ c^) FUNCTION()
          function f() { return () => { a++; let b; { b = 1 } }; var a } ==> FUNCTION(a^!) FUNCTION(b!)
          function f(a = 1, b) { var b, c }              ==> FUNCTION(a b) FUNCTION_BODY(b! c)
          function f([a], b) { var b }                   ==> FUNCTION(a b!)
          function f({[k]: a}) {}                        ==> FUNCTION(a) FUNCTION_BODY()
          function f(a) { (a = 1, b = () => a) => {} }   ==> FUNCTION(a) FUNCTION(a^ b) FUNCTION_BODY() FUNCTION()
          function f(async) { async (a) => a }           ==> FUNCTION(async) FUNCTION(a)
          (function f() {}), function g() { g = 1 }      ==> FUNCTION() FUNCTION_NAME(g^) FUNCTION()
          function f() { this; () => new.target }        ==> FUNCTION(new.target^ this) FUNCTION()
          function f(a) { arguments }                    ==> FUNCTION(a^! arguments)
          function f(a) { 'use strict'; arguments }      ==> FUNCTION(a arguments)
          function f(...a) { arguments = 1 }             ==> FUNCTION(a arguments!)
          function f(a) { function arguments() {} arguments } ==> FUNCTION(a arguments) FUNCTION()
          function f(a = 1) { var arguments }            ==> FUNCTION(a arguments) FUNCTION_BODY(arguments!)
          ({ m() { super.a } })                          ==> FUNCTION(<function> this)
          function f() { var a = 1, b = 1, b = 2, c; while (0) var d = 1; for (var e in 0); } ==> FUNCTION(a b! c d! e!)
          function f() { var a = 1; function a() {} }    ==> FUNCTION(a!) FUNCTION()
          function f() { try {} catch (e) { var e = 1 } } ==> FUNCTION(e) CATCH(e!)
          for (let a of b) { const c = () => a }         ==> BLOCK(a^) BLOCK(c) FUNCTION()
          switch (a) { case 0: let a }                   ==> SWITCH(a)
          function f(a) { with (o) a }                   ==> FUNCTION(a) WITH(<object>^)
          function f(a) { const b = 0; (eval)('') }      ==> FUNCTION(<function>^ <object>^ a^! arguments^! b^ new.target^ this^)
          function f(a) { eval?.('') }                   ==> FUNCTION(a)
          { let a; () => { 'use strict'; eval('') } } { let b } ==> BLOCK(a^!) FUNCTION() BLOCK(b)
          (a = eval('')) => { let b }                    ==> FUNCTION(<object>^ a^!) FUNCTION_BODY(b)
          (a = 1) => eval('')                            ==> FUNCTION(a^!) FUNCTION_BODY(<object>^)
          class A extends B {}                           ==> CLASS(A) FUNCTION(<function> new.target this)
          class A {a}                                    ==> CLASS(A) FUNCTION(<function> this) FUNCTION(this)
          class A {#m(){}}                               ==> CLASS(#m^ <brand>^ A) FUNCTION(<function> this) FUNCTION() FUNCTION(this)
          class A { [k]; b = () => this; static { A } }  ==> CLASS(<key 0>^ A^) FUNCTION(<function> this) FUNCTION(this^) FUNCTION() FUNCTION(this) FUNCTION(this)
          """)
  void declaresAndCaptures(String text, String expected) {
    assertThat(scopes(Trees.script(text))).isEqualTo(expected);
  }

  @Test
  void listsGlobalsWithoutCapturingThem() {
    assertThat(describe(Trees.script("var a; const b = 1; () => a + b + this + eval('')").scope()))
        .isEqualTo("SCRIPT(a! b)");
  }

  @Test
  void keepsTheOrderOfDeclarationInALargeScope() {
    List<String> names = IntStream.range(0, 40).mapToObj(i -> "v" + (40 - i)).toList();
    Scope scope = Trees.script("let " + String.join(",", names)).scope();
    assertThat(scope.variables()).map(Variable::name).isEqualTo(names);
    assertThat(scope.variables()).allMatch(variable -> scope.own(variable.name()) == variable);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
          function f() { var arguments }            ==> VAR
          function f() { var arguments; arguments } ==> ARGUMENTS
          function f(arguments) { arguments }       ==> PARAMETER
          function f() { let arguments; arguments } ==> LET
          """)
  void mergesArgumentsOnlyWithAVar(String text, Variable.Kind kind) {
    Scope scope = Trees.all(Scope.class, Trees.script(text).body()).getFirst();
    assertThat(scope.variables()).map(Variable::kind).containsExactly(kind);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          { function g() {} }                            ==> true
          try {} catch (g) { { function g() {} } }       ==> true
          try {} catch ([g]) { { function g() {} } }     ==> false
          { { function g() {} } let g }                  ==> false
          { function g() {} } let g                      ==> false
          { function* g() {} }                           ==> false
          'use strict'; { function g() {} }              ==> false
          (function (g = 1) { { function g() {} } })     ==> false
          (function () { { function arguments() {} } })  ==> false
          """)
  void hoistsABlockFunctionUnlessItWouldClash(String text, boolean hoisted) {
    assertThat(Trees.all(Statement.FunctionDeclaration.class, Trees.script(text).body()))
        .map(function -> function.alsoVar().applies())
        .containsExactly(hoisted);
  }

  @Test
  void tellsVarsThatAreOnlyHoisted() {
    Scope scope = Trees.script("{ function a() {} function b() {} } var b").scope();
    assertThat(scope.variables())
        .filteredOn(Variable::isOnlyHoisted)
        .map(Variable::name)
        .containsExactly("a");
  }
}
