package dev.badak.embed.scripting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.badak.embed.api.Context;
import dev.badak.embed.api.ScriptStoppedException;
import java.io.StringReader;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.IntSupplier;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.Test;

class ScriptEngineTest {
  private final ScriptEngineManager manager = new ScriptEngineManager();
  private final ScriptEngine engine = manager.getEngineByName("badak");
  private final Invocable invocable = (Invocable) engine;

  @Test
  void isFoundByItsNames() throws ScriptException {
    for (String name : List.of("badak", "js", "javascript", "JavaScript")) {
      assertThat(manager.getEngineByName(name).eval(new StringReader("6 * 7"))).isEqualTo(42);
    }
    assertThat(manager.getEngineByExtension("js").getFactory().getEngineName()).isEqualTo("Badak");
  }

  @Test
  void itsBindingsAreTheGlobals() throws ScriptException {
    List<Long> list = List.of(1L, 2L);
    engine.put("list", list);
    engine.put("count", 5L);
    engine.put("grown", List.of(1));
    engine.eval(
        "var total = list.reduce((a, b) => a + b, count); const fixed = 'c'; grown.push(2)");
    Bindings bindings = engine.getBindings(ScriptContext.ENGINE_SCOPE);
    assertThat(bindings.keySet()).containsExactly("list", "count", "grown", "total");
    assertThat(engine.get("list")).isSameAs(list);
    assertThat(bindings)
        .containsEntry("count", 5L)
        .containsEntry("total", 8)
        .containsEntry("grown", List.of(1, 2));
    assertThat(engine.get("fixed")).isEqualTo("c");
    assertThat(engine.get("toString")).isNull();
    bindings.clear();
    assertThat(bindings).isEmpty();
    assertThat(engine.eval("typeof list + typeof total")).isEqualTo("undefinedundefined");
    assertThatNullPointerException().isThrownBy(() -> bindings.put(null, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> bindings.get(""));
  }

  @Test
  void otherBindingsAreKeptInStep() throws ScriptException {
    Bindings bindings = new SimpleBindings();
    bindings.put("n", 1);
    bindings.put("gone", 1);
    engine.eval(
        "var m = n + 1; function next() { return ++n } var o = { a: 1 }; var same = o", bindings);
    bindings.put("n", 10);
    bindings.remove("gone");
    assertThat(engine.eval("next() + typeof gone + (o === same)", bindings))
        .isEqualTo("11undefinedtrue");
    assertThat(bindings)
        .containsEntry("m", 2)
        .containsEntry("n", 11)
        .containsEntry("o", Map.of("a", 1));
    assertThat(engine.eval("typeof m")).isEqualTo("undefined");
  }

  @Test
  void theEngineScopeHidesTheGlobalScope() throws ScriptException {
    manager.put("a", "shared");
    manager.put("b", "shared");
    engine.put("b", "own");
    assertThat(engine.eval("a + b")).isEqualTo("sharedown");
    assertThat(engine.get("a")).isNull();
    manager.getBindings().remove("a");
    assertThat(engine.eval("typeof a")).isEqualTo("undefined");
  }

  @Test
  void compiledScriptsRunInAnyBindings() throws ScriptException {
    CompiledScript script =
        ((Compilable) engine).compile("globalThis.runs = (globalThis.runs ?? 0) + 1");
    assertThat(List.of(script.eval(), script.eval(), script.eval(engine.createBindings())))
        .containsExactly(1, 2, 1);
  }

  @Test
  void invokes() throws Exception {
    engine.eval("function add(a, b) { return a + b } function getAsInt() { return 1 }");
    Object counter =
        engine.eval("({ n: 2, getAsInt() { return this.n++ }, is(o) { return o === this } })");
    assertThat(invocable.invokeFunction("add", 1, 1.5)).isEqualTo(2.5);
    assertThat(invocable.invokeMethod(counter, "is", counter)).isEqualTo(true);
    assertThat(invocable.getInterface(IntSupplier.class).getAsInt()).isEqualTo(1);
    assertThat(invocable.getInterface(counter, IntSupplier.class).getAsInt()).isEqualTo(2);
    assertThat(((Map<?, ?>) counter).get("n")).isEqualTo(3);
    assertThat(invocable.getInterface(Runnable.class)).isNull();
    assertThatThrownBy(() -> invocable.invokeFunction("absent"))
        .isInstanceOf(NoSuchMethodException.class);
    assertThatThrownBy(() -> invocable.invokeMethod(counter, "n"))
        .isInstanceOf(NoSuchMethodException.class);
    assertThatIllegalArgumentException().isThrownBy(() -> invocable.invokeMethod("text", "trim"));
  }

  @Test
  void writesToTheScriptContext() throws ScriptException {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    engine.getContext().setWriter(out);
    engine.getContext().setErrorWriter(err);
    ScriptEngineFactory factory = engine.getFactory();
    engine.eval(
        factory.getProgram(
            factory.getOutputStatement("a\"\n"),
            factory.getMethodCallSyntax("console", "error", "1", "2")));
    assertThat(out).hasToString("a\"\n\n");
    assertThat(err).hasToString("1 2\n");
  }

  @Test
  void errorsSayWhere() {
    engine.put(ScriptEngine.FILENAME, "rules.js");
    for (String code : List.of("\nnull.x", "\nlet = = 1")) {
      ScriptException thrown = catchThrowableOfType(ScriptException.class, () -> engine.eval(code));
      assertThat(thrown.getFileName()).isEqualTo("rules.js");
      assertThat(thrown.getLineNumber()).isEqualTo(2);
    }
  }

  @Test
  void promisesAndTimersRun() throws Exception {
    Object future = engine.eval("new Promise(resolve => setTimeout(resolve, 2, 'late'))");
    assertThat(((Future<?>) future).get()).isEqualTo("late");
    engine.eval("var done; setTimeout(() => { done = true }, 2)");
    ((Context) engine.get(BadakScriptEngineFactory.CONTEXT)).runLoop();
    assertThat(CompletableFuture.supplyAsync(() -> engine.get("done")).join()).isEqualTo(true);
  }

  @Test
  void takesLimits() {
    ScriptEngine limited =
        new BadakScriptEngineFactory(builder -> builder.timeLimit(Duration.ofMillis(20)))
            .getScriptEngine();
    assertThatThrownBy(() -> limited.eval("for (;;);", new SimpleBindings()))
        .isInstanceOf(ScriptException.class)
        .hasCauseInstanceOf(ScriptStoppedException.class);
  }
}
