package dev.badak.embed;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.grammar.source.Source;
import dev.badak.interpreter.module.ModuleLoader;
import dev.badak.interpreter.module.ModuleRecord;
import dev.badak.interpreter.module.SourceModule;
import dev.badak.interpreter.module.SyntheticModule;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.option.Options;
import dev.badak.runtime.promise.JsPromise;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a host sees of modules. Their semantics are tested by the conformance suites. */
class ModuleLoadingTest {
  private final Engine engine = new Engine(Options.DEFAULTS);
  private final Realm realm = engine.realm();
  private final Map<String, ModuleRecord> modules = new HashMap<>();
  private final List<String> referrers = new ArrayList<>();

  private final ModuleLoader loader =
      new ModuleLoader() {
        @Override
        public ModuleRecord load(Realm in, String referrer, Request request) {
          referrers.add(referrer);
          ModuleRecord module = modules.get(request.specifier());
          if (module == null) {
            throw Errors.typeError("no " + request.specifier());
          }
          return module;
        }

        @Override
        public void describe(SourceModule module, JsObject meta) {
          meta.put("url", module.name());
        }
      };

  @AfterEach
  void close() {
    engine.close();
  }

  @Test
  void importsFailWithoutALoader() {
    assertThatThrownBy(define("main", "import 'other';")::link)
        .hasMessageContaining("loads no modules");
  }

  @Test
  void hostSuppliesMetaAndLiveExports() {
    engine.setModuleLoader(loader);
    SyntheticModule host = new SyntheticModule(realm, List.of("n"), module -> module.set("n", 1));
    modules.put("host", host);
    ModuleRecord main =
        define("main", "import { n } from 'host'; export default () => import.meta.url + n;");
    main.link();
    main.evaluate();
    JsFunction read = JsFunction.cast(main.namespace().get("default"));
    assertThat(read.call(UNDEFINED)).hasToString("main1");
    host.set("n", 2);
    assertThat(read.call(UNDEFINED)).hasToString("main2");
  }

  @Test
  void linkingCanBeTriedAgain() {
    engine.setModuleLoader(loader);
    ModuleRecord main = define("main", "export { x } from 'late';");
    assertThatThrownBy(main::link).hasMessage("TypeError: no late");
    assertThatThrownBy(main::evaluate).isInstanceOf(IllegalStateException.class);
    define("late", "export const x = await 3;");
    main.link();
    JsPromise end = main.evaluate();
    assertThat(end.state()).isEqualTo(JsPromise.State.PENDING);
    engine.agent().runJobs();
    assertThat(end.state()).isEqualTo(JsPromise.State.FULFILLED);
    assertThat(main.namespace().get("x")).isEqualTo(3);
  }

  @Test
  void codeMadeFromTextImportsOnBehalfOfItsMaker() {
    engine.setModuleLoader(loader);
    define("empty", "");
    engine.evaluateScript(
        realm,
        new Source(
            "maker",
            """
            eval('import("empty")');
            (0, eval)('import("empty")');
            var later = new Function('import("empty")');
            """));
    engine.evaluateScript(realm, new Source("user", "later()"));
    engine.agent().runJobs();
    assertThat(referrers).containsExactly("maker", "maker", "maker");
  }

  private ModuleRecord define(String name, String text) {
    ModuleRecord module = engine.parseModule(realm, new Source(name, text));
    modules.put(name, module);
    return module;
  }
}
