package dev.badak.embed.api;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts, modules, globals, errors, threads and the end of a context. */
class ContextTest {
  @AutoClose private final Context context = Context.create();

  @Test
  void reachesEveryKindOfGlobal() {
    context.eval("var a = 1; let b = 2; const twice = x => 2 * x; const c = 3");
    context.set("b", 5);
    context.set("fresh", "new");
    assertThat(context.eval("[a, b, fresh].join()").asString()).isEqualTo("1,5,new");
    assertThat(context.call("twice", context.get("b")).asInt()).isEqualTo(10);
    assertThat(context.get("missing").kind()).isEqualTo(Value.Kind.UNDEFINED);
    assertThatThrownBy(() -> context.set("c", 4)).hasMessageStartingWith("TypeError");
    assertThatThrownBy(() -> context.call("a")).hasMessage("TypeError: a is not a function");
  }

  @Test
  void usesObjects() {
    Value point =
        context
            .eval("(class { constructor(x) { this.x = x } plus(n) { return this.x + n } })")
            .construct(3);
    point.set("y", List.of(7));
    point.get("y").set(1, 8);
    assertThat(point.invoke("plus", 4).asInt()).isEqualTo(7);
    assertThat(point.toJson()).isEqualTo("{\"x\":3,\"y\":[7,8]}");
    point.delete("x");
    assertThat(point.keys()).containsExactly("y");
    assertThat(point.has("plus")).isFalse();
    assertThat(context.parseJson("[1, 2]").get(1).asInt()).isEqualTo(2);
  }

  @Test
  void givesScriptsNoWayOut() {
    String names = "require process Java Packages java load read fetch Buffer module exit quit";
    context.set("names", List.of(names.split(" ", -1)));
    assertThat(context.eval("names.filter(name => name in globalThis).join()").asString())
        .isEmpty();
    assertThatThrownBy(() -> context.eval("import('node:fs')").await())
        .hasMessageContaining("loads no modules");
  }

  @Test
  void writesToTheHostsTargets() {
    StringBuilder out = new StringBuilder();
    StringBuilder err = new StringBuilder();
    try (Context talker = Context.builder().output(out).errorOutput(err).build()) {
      talker.eval(
          "console.log('é', 1, { a: [2] }, new Map); print([1, 2]); console.warn('careful')");
    }
    assertThat(out).hasToString("é 1 {\"a\":[2]} #<Map>\n1,2\n");
    assertThat(err).hasToString("careful\n");
  }

  @Test
  void takesOptions() {
    try (Context jakarta = Context.builder().option("time-zone", "Asia/Jakarta").build()) {
      assertThat(jakarta.eval("new Date(0).getHours()").asInt()).isEqualTo(7);
    }
    assertThatIllegalArgumentException().isThrownBy(() -> Context.builder().option("colour", "1"));
  }

  @Test
  void reportsWhereAnErrorWasMade() {
    Script script =
        Script.parse("job.js", "function fail() {\n  throw new RangeError('far');\n}\nfail()");
    JavaScriptException thrown =
        catchThrowableOfType(JavaScriptException.class, () -> context.eval(script));
    assertThat(thrown).hasMessage("RangeError: far").hasNoCause();
    assertThat(thrown.scriptStack()).contains("at fail (job.js:2:9)");
    assertThat(List.of(thrown.fileName(), thrown.line(), thrown.column()))
        .containsExactly("job.js", 2, 9);
    assertThat(thrown.getStackTrace()[0]).hasToString("<js>.fail(job.js:2)");
    assertThat(requireNonNull(thrown.thrown()).get("name").asString()).isEqualTo("RangeError");
    assertThatThrownBy(() -> context.eval("throw { get stack() { throw 1 }, message: 'odd' }"))
        .hasMessage("odd");
    assertThatThrownBy(() -> context.eval("(function f() { f() })()"))
        .hasMessageStartingWith("RangeError: Maximum call stack");
  }

  @Test
  void reportsWhereASyntaxErrorIs() {
    JavaScriptException thrown =
        catchThrowableOfType(
            JavaScriptException.class, () -> Script.parse("bad.js", "\uFEFF1;\r\nlet = = 2"));
    assertThat(thrown.getMessage()).startsWith("SyntaxError: ");
    assertThat(List.of(thrown.fileName(), thrown.line())).containsExactly("bad.js", 2);
    assertThat(catchThrowableOfType(JavaScriptException.class, () -> context.eval("\n\n)")).line())
        .isEqualTo(3);
  }

  @Test
  void carriesExceptionsThroughBothLanguages() {
    IOException cause = new IOException("disk");
    context.define(
        "read",
        _ -> {
          throw cause;
        });
    context.define("callBack", arguments -> arguments[0].call());
    assertThat(context.eval("try { read() } catch (e) { Reflect.ownKeys(e) + ' ' + e }").asString())
        .isEqualTo("stack,message Error: disk");
    assertThatThrownBy(
            () -> context.eval("try { read() } catch (e) { throw Error('job', { cause: e }) }"))
        .hasMessage("Error: job")
        .cause()
        .isSameAs(cause);
    assertThat(
            context
                .eval("var o = {}; try { callBack(() => { throw o }) } catch (e) { e === o }")
                .asBoolean())
        .isTrue();
  }

  @Test
  void loadsModulesOnce() {
    Map<String, Script> modules =
        Map.of(
            "counter",
                Script.parseModule("counter", "export let n = 0; export const bump = () => ++n"),
            "data", Script.jsonModule("data", "{\"size\": 40}"));
    try (Context importer =
        Context.builder().moduleLoader((name, _) -> modules.get(name)).build()) {
      Value exports =
          importer.eval(
              Script.parseModule(
                  "main",
                  """
                  import { bump } from 'counter';
                  import data from 'data' with { type: 'json' };
                  await new Promise(resolve => setTimeout(resolve, 1));
                  export default data.size + bump();
                  """));
      assertThat(exports.get("default").asInt()).isEqualTo(41);
      assertThat(importer.eval("import('counter')").await().get("n").asInt()).isEqualTo(1);
      assertThatThrownBy(() -> importer.eval(Script.parseModule("other", "import 'absent'")))
          .hasMessageContaining("Cannot find module 'absent'");
      assertThatThrownBy(() -> importer.eval("import('data')").await())
          .hasMessageContaining("type: 'json'");
    }
  }

  @Test
  void keepsImportsInsideTheirFolder(@TempDir Path outside) throws IOException {
    Path folder = outside.resolve("my modules");
    Files.createDirectories(folder.resolve("deep"));
    Files.writeString(outside.resolve("secret.js"), "export default 1");
    Files.createSymbolicLink(folder.resolve("link.js"), outside.resolve("secret.js"));
    Files.writeString(folder.resolve("deep/a.js"), "export { default } from '../é.js'");
    Files.writeString(folder.resolve("é.js"), "\uFEFFexport default 'in';\r\n");
    Files.writeString(folder.resolve("broken.js"), "export export");
    try (Context importer = Context.builder().moduleLoader(ModuleLoader.ofFolder(folder)).build()) {
      Value load = importer.eval("name => import(name).then(m => m.default, e => e.name)");
      assertThat(load.call("./deep/a.js").await().asString()).isEqualTo("in");
      assertThat(load.call("broken.js").await().asString()).isEqualTo("SyntaxError");
      for (String name : List.of("../secret.js", "link.js", outside + "/secret.js", "deep", "\0")) {
        assertThat(load.call(name).await().asString()).as(name).isEqualTo("TypeError");
      }
    }
  }

  @Test
  void refusesAnotherThread() {
    Value function = context.eval("() => 1");
    Value text = context.eval("'a'.repeat(50) + 'b'.repeat(50)");
    for (Runnable use :
        List.<Runnable>of(() -> context.eval("1"), function::call, context::close)) {
      assertThatThrownBy(() -> onAnotherThread(use))
          .cause()
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("belongs to thread '" + Thread.currentThread().getName());
    }
    onAnotherThread(() -> assertThat(text.asString()).hasSize(100));
  }

  @Test
  void letsThreadsTakeTurnsIfAsked() {
    try (Context pooled = Context.builder().anyThread().build()) {
      onAnotherThread(() -> pooled.eval("var n = 1"));
      pooled.set("intrude", (Runnable) () -> onAnotherThread(() -> pooled.eval("n++")));
      assertThatThrownBy(() -> pooled.eval("intrude()")).hasMessageContaining("is being used by");
      assertThat(pooled.get("n").asInt()).isEqualTo(1);
    }
  }

  @Test
  void keepsContextsApart() {
    try (Context other = Context.create()) {
      other.define("viaFirst", _ -> context.eval("[1, 2].map(x => x * 2)").as(Object.class));
      assertThat(other.eval("viaFirst() instanceof Array").asBoolean()).isTrue();
      other.set("number", context.eval("5"));
      assertThatIllegalArgumentException()
          .isThrownBy(() -> other.set("object", context.eval("({})")))
          .withMessageContaining("another context");
    }
  }

  @Test
  void endsAtClose() {
    Value number = context.eval("1.5");
    Value object = context.eval("({})");
    context.set("close", (Runnable) context::close);
    assertThatThrownBy(() -> context.eval("close()")).hasMessageContaining("running a script");
    context.close();
    assertThat(number.asDouble()).isEqualTo(1.5);
    assertThatIllegalStateException().isThrownBy(object::keys).withMessage("The context is closed");
  }

  private static void onAnotherThread(Runnable action) {
    CompletableFuture.runAsync(action, Thread.ofPlatform()::start).join();
  }

  /** The depth is the one that docs/limits.md promises. */
  @ParameterizedTest
  @ValueSource(strings = {"off", "auto", "eager", "stress"})
  void recursesAndRecoversOnADefaultStack(String mode) throws Exception {
    String code =
        """
        const plain = n => n && 1 + plain(n - 1);
        const mapped = n => n && 1 + [n - 1].map(rest => mapped(rest))[0];
        function nested(n) {
          for (const rest of [n - 1]) { if (n) { try { return 1 + nested(rest) } finally {} } }
          return 0;
        }
        [plain, mapped, nested].map(recurse => {
          const before = recurse(150);
          try { recurse(Infinity) } catch (error) { return [before, error.name, recurse(150)] }
        }).join(';')
        """;
    FutureTask<String> outcome =
        new FutureTask<>(
            () -> {
              try (Context own = Context.builder().option("jit", mode).build()) {
                return own.eval(code).asString();
              }
            });
    Thread.ofPlatform().start(outcome);
    assertThat(outcome.get().split(";", -1)).hasSize(3).containsOnly("150,RangeError,150");
  }
}
