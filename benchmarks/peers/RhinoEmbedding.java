import dev.badak.benchmarks.embedding.Embedding;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.Scriptable;

/**
 * Rhino's own API, in its fastest form for each task: the thread stays in its context, code that
 * runs once is interpreted, a new scope has no Java packages, and Java is called as a lambda.
 */
public final class RhinoEmbedding implements Embedding {
  private final Context context = Context.enter();
  private final Scriptable global = context.initSafeStandardObjects();
  private final Script prepared = context.compileString(SMALL_SCRIPT, "small", 1, null);
  private final Function roundTrip;
  private final Function add;
  private final Function sum;

  public RhinoEmbedding() {
    Host target = new Host();
    Scriptable host = context.newObject(global);
    host.put(
        "add",
        host,
        new LambdaFunction(
            global,
            "add",
            2,
            (_, _, _, given) ->
                target.add(((Number) given[0]).intValue(), ((Number) given[1]).intValue())));
    global.put("host", global, host);
    context.evaluateString(global, FUNCTIONS, "functions", 1, null);
    roundTrip = (Function) global.get("roundTrip", global);
    add = (Function) global.get("add", global);
    sum = (Function) global.get("sum", global);
    context.setInterpretedMode(true);
  }

  @Override
  public int evalInNewContext(String code) {
    Scriptable fresh = context.initSafeStandardObjects();
    return ((Number) context.evaluateString(fresh, code, "small", 1, null)).intValue();
  }

  @Override
  public int runPreparedInNewContext() {
    Scriptable fresh = context.initSafeStandardObjects();
    return ((Number) prepared.exec(context, fresh, fresh)).intValue();
  }

  @Override
  public String roundTrip(String json) {
    return roundTrip.call(context, global, global, new Object[] {json}).toString();
  }

  @Override
  public int add(int a, int b) {
    return ((Number) add.call(context, global, global, new Object[] {a, b})).intValue();
  }

  @Override
  public int sum(int count) {
    return ((Number) sum.call(context, global, global, new Object[] {count})).intValue();
  }
}
