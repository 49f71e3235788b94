import dev.badak.benchmarks.embedding.Embedding;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.openjdk.nashorn.api.scripting.JSObject;
import org.openjdk.nashorn.api.scripting.NashornScriptEngineFactory;

/** Nashorn's own factory and mirrors. Its contexts share an engine, which caches their classes. */
public final class NashornEmbedding implements Embedding {
  private final ScriptEngine engine =
      new NashornScriptEngineFactory().getScriptEngine("--optimistic-types=true");
  private final CompiledScript prepared;
  private final JSObject roundTrip;
  private final JSObject add;
  private final JSObject sum;

  public NashornEmbedding() throws ScriptException {
    prepared = ((Compilable) engine).compile(SMALL_SCRIPT);
    engine.put("host", new Host());
    engine.eval(FUNCTIONS);
    roundTrip = (JSObject) engine.get("roundTrip");
    add = (JSObject) engine.get("add");
    sum = (JSObject) engine.get("sum");
  }

  @Override
  public int evalInNewContext(String code) throws ScriptException {
    return ((Number) engine.eval(code, engine.createBindings())).intValue();
  }

  @Override
  public int runPreparedInNewContext() throws ScriptException {
    return ((Number) prepared.eval(engine.createBindings())).intValue();
  }

  @Override
  public String roundTrip(String json) {
    return roundTrip.call(null, json).toString();
  }

  @Override
  public int add(int a, int b) {
    return ((Number) add.call(null, a, b)).intValue();
  }

  @Override
  public int sum(int count) {
    return ((Number) sum.call(null, count)).intValue();
  }
}
