package dev.badak.benchmarks.embedding;

import dev.badak.embed.api.Export;

/** The tasks, as one engine does them through one interface. Scripts are ES5, for Nashorn. */
public interface Embedding {
  /** A pricing rule, which gives 1,215. */
  String SMALL_SCRIPT =
      """
      var lines = [{ cents: 250, count: 2 }, { cents: 400, count: 1 }, { cents: 150, count: 3 }];
      function cost(line) { return line.cents * line.count; }
      var total = lines.map(cost).reduce(function (a, b) { return a + b; }, 0);
      total > 1000 ? Math.round(total * 0.9) : total;
      """;

  String FUNCTIONS =
      """
      function roundTrip(json) { return JSON.stringify(JSON.parse(json)); }
      function add(a, b) { return a + b; }
      function sum(count) {
        var total = 0;
        for (var i = 0; i < count; i++) total = host.add(total, i);
        return total;
      }
      """;

  /** The global {@code host} of {@link #FUNCTIONS}. */
  final class Host {
    public Host() {}

    @Export
    public int add(int a, int b) {
      return a + b;
    }
  }

  /** A new context has globals and built-ins that no earlier script can have changed. */
  int evalInNewContext(String code) throws Exception;

  int runPreparedInNewContext() throws Exception;

  String roundTrip(String json) throws Exception;

  int add(int a, int b) throws Exception;

  int sum(int count) throws Exception;
}
