package dev.badak.grammar;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.grammar.ast.ModuleInterface;
import dev.badak.grammar.ast.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModuleTest {
  private static ModuleInterface describe(String text) {
    return requireNonNull(Trees.module(text).module());
  }

  @Test
  void describesImports() {
    ModuleInterface module =
        describe(
            """
            import a, * as b from 'x'; import {c, 'd e' as d, default as from} from 'x'
            import 'x' with {type: 'json'}\
            """);
    assertThat(Trees.print(module.requests()))
        .isEqualTo("[(Request x {}) (Request x {type=json})]");
    assertThat(module.imports())
        .map(entry -> entry.importName() + ">" + entry.localName())
        .containsExactly("default>a", "null>b", "c>c", "d e>d", "default>from");
  }

  @Test
  void describesExports() {
    ModuleInterface module =
        describe(
            """
            export let [a] = []; export function f() {} export {a as 'b c', i}; import {j as i} from 'x'
            export * from 'y'; export * as n from 'y'; export {if as k} from 'y'\
            """);
    assertThat(Trees.print(module.localExports()))
        .isEqualTo("[(LocalExport a a) (LocalExport f f) (LocalExport b c a)]");
    assertThat(Trees.print(module.reExports()))
        .isEqualTo(
            "[(ReExport n (Request y {})) (ReExport k (Request y {}) if) (ReExport i (Request x {})"
                + " j)]");
    assertThat(Trees.print(module.starExports())).isEqualTo("[(Request y {})]");
  }

  @ParameterizedTest
  @CsvSource({
    "async function () {}, FunctionDeclaration, *default*",
    "function f() {}, FunctionDeclaration, f",
    "class {}, ClassDeclaration, *default*",
    "async () => {}, ExportDefault, *default*"
  })
  void bindsTheDefaultExport(String exported, String statement, String local) {
    Program program = Trees.module("export default " + exported);
    assertThat(Trees.print(program.body().getFirst())).startsWith("(" + statement);
    assertThat(requireNonNull(program.module()).localExports())
        .containsExactly(new ModuleInterface.LocalExport("default", local));
    assertThat(ScopeTest.describe(program.scope())).isEqualTo("MODULE(" + local + "^)");
  }

  @ParameterizedTest
  @CsvSource({
    "await a, true",
    "for await (a of b);, true",
    "await using a = b, true",
    "class A { [await a] }, true",
    "async () => await a, false"
  })
  void noticesAwaitAtTheTopLevel(String text, boolean async) {
    assertThat(describe(text).async()).isEqualTo(async);
  }

  @Test
  void hasNoHtmlComments() {
    assertThat(Trees.print(Trees.module("a <!--b").body()))
        .isEqualTo("[(LESS a (Unary NOT (Update prefix b)))]");
  }
}
