package dev.badak.benchmarks.embedding;

import dev.badak.embed.api.Context;
import dev.badak.embed.api.Script;
import dev.badak.embed.api.Value;

/** Badak's Java API. */
final class BadakEmbedding implements Embedding {
  private final Script prepared = Script.parse("small", SMALL_SCRIPT);
  private final Value roundTrip;
  private final Value add;
  private final Value sum;

  BadakEmbedding() {
    Context context = Context.create();
    context.set("host", new Host());
    context.eval(FUNCTIONS);
    roundTrip = context.get("roundTrip");
    add = context.get("add");
    sum = context.get("sum");
  }

  @Override
  public int evalInNewContext(String code) {
    try (Context fresh = Context.create()) {
      return fresh.eval(code).asInt();
    }
  }

  @Override
  public int runPreparedInNewContext() {
    try (Context fresh = Context.create()) {
      return fresh.eval(prepared).asInt();
    }
  }

  @Override
  public String roundTrip(String json) {
    return roundTrip.call(json).asString();
  }

  @Override
  public int add(int a, int b) {
    return add.call(a, b).asInt();
  }

  @Override
  public int sum(int count) {
    return sum.call(count).asInt();
  }
}
