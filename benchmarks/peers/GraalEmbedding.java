import dev.badak.benchmarks.embedding.Embedding;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;

/** GraalJS's polyglot API. Its contexts share an engine, which caches even unprepared text. */
public final class GraalEmbedding implements Embedding {
  private final Engine engine = Engine.create("js");
  private final Source prepared = Source.create("js", SMALL_SCRIPT);
  private final Context context = Context.newBuilder("js").allowHostAccess(HostAccess.ALL).build();
  private final Value roundTrip;
  private final Value add;
  private final Value sum;

  public GraalEmbedding() {
    if (!context.eval("js", "Graal.isGraalRuntime()").asBoolean()) {
      throw new IllegalStateException("GraalJS started without its JIT compiler");
    }
    Value globals = context.getBindings("js");
    globals.putMember("host", new Host());
    context.eval("js", FUNCTIONS);
    roundTrip = globals.getMember("roundTrip");
    add = globals.getMember("add");
    sum = globals.getMember("sum");
  }

  @Override
  public int evalInNewContext(String code) {
    try (Context fresh = Context.newBuilder("js").engine(engine).build()) {
      return fresh.eval("js", code).asInt();
    }
  }

  @Override
  public int runPreparedInNewContext() {
    try (Context fresh = Context.newBuilder("js").engine(engine).build()) {
      return fresh.eval(prepared).asInt();
    }
  }

  @Override
  public String roundTrip(String json) {
    return roundTrip.execute(json).asString();
  }

  @Override
  public int add(int a, int b) {
    return add.execute(a, b).asInt();
  }

  @Override
  public int sum(int count) {
    return sum.execute(count).asInt();
  }
}
