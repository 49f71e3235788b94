package dev.badak.embed.api;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Data, objects and functions, in both directions. */
class ConversionTest {
  record Line(String item, long cents) {}

  private record Order(
      DayOfWeek day, List<Line> lines, Map<String, Double> rates, Optional<String> note) {}

  interface Greeter {
    String greet(String name);

    default String greetAll() {
      return greet("all");
    }
  }

  interface Named {
    @Export
    String name();
  }

  static class Account implements Named {
    @Export final int id = 7;
    @Export int balance;
    public final String secret = "hidden";

    @Override
    public String name() {
      return "savings";
    }

    @Export
    void deposit(int amount) {
      balance += amount;
    }

    @Export
    void deposit(int amount, int times) {
      balance += amount * times;
    }

    @Export
    static double sum(double first, double... rest) {
      return first + Arrays.stream(rest).sum();
    }

    @Export
    String five(int a, long b, boolean c, char d, Supplier<Line> e) {
      return List.of(a, b, c, d, e.get()).toString();
    }

    public void close() {
      balance = -1;
    }
  }

  static class Ambiguous {
    @Export
    void take(int number) {}

    @Export
    void take(String text) {}
  }

  @AutoClose private final Context context = Context.create();

  private String show(Object value, String expression) {
    context.set("x", value);
    return context.eval(expression).toString();
  }

  @Test
  void passesPrimitivesWithoutLoss() {
    Value describe = context.eval("(...all) => all.map(x => typeof x + ' ' + x).join()");
    assertThat(
            describe
                .call(1, 2L, 1L << 53, 2.5f, 3.0, 'c', true, null, DayOfWeek.MONDAY, BigInteger.TEN)
                .asString())
        .isEqualTo(
            "number 1,number 2,bigint 9007199254740992,number 2.5,number 3,string c,boolean true,"
                + "object null,string MONDAY,bigint 10");
    assertThat(context.eval("2n ** 63n - 1n").asLong()).isEqualTo(Long.MAX_VALUE);
    assertThat(context.eval("2 ** 40").asLong()).isEqualTo(1L << 40);
    assertThat(context.eval("0.1").as(BigDecimal.class)).isEqualTo("0.1");
    assertThat(context.eval("undefined").as(String.class)).isNull();
  }

  @Test
  void neverRoundsOrCoerces() {
    for (String code : List.of("1.5", "2 ** 31", "'1'", "null", "NaN", "[1]", "2n ** 64n")) {
      assertThatThrownBy(() -> context.eval(code).asInt())
          .as(code)
          .isInstanceOf(ClassCastException.class);
    }
    assertThatThrownBy(() -> context.eval("2 ** 63").asLong())
        .isInstanceOf(ClassCastException.class);
    assertThatThrownBy(() -> context.eval("1").asString())
        .hasMessage("Cannot convert JavaScript number 1 to String");
  }

  @Test
  void copiesCollections() {
    List<Integer> list = new ArrayList<>(List.of(3, 1));
    assertThat(show(list, "x.push(2); [Array.isArray(x), x.sort(), typeof x.getClass].join(' ')"))
        .isEqualTo("true 1,2,3 undefined");
    assertThat(list).containsExactly(3, 1);
    assertThat(show(Map.of("__proto__", new int[] {1}), "JSON.stringify(x)"))
        .isEqualTo("{\"__proto__\":[1]}");
    assertThat(show(Map.of(1, "one"), "x.get(1)")).isEqualTo("one");
    assertThat(show(new byte[] {-1}, "x.constructor.name + x[0]")).isEqualTo("Uint8Array255");
    assertThat(show(Instant.EPOCH, "x.toISOString()")).startsWith("1970-01-01");
    assertThat(
            context
                .eval(
                    "({ a: [1, 2.5, null], b: new Set('x'), c: new Map([[1, 2n]]), d: new Date(5)"
                        + " })")
                .as(Object.class))
        .isEqualTo(
            Map.of(
                "a",
                Arrays.asList(1, 2.5, null),
                "b",
                Set.of("x"),
                "c",
                Map.of(1, BigInteger.TWO),
                "d",
                Instant.ofEpochMilli(5)));
    assertThat(context.eval("new Uint8Array([1, 2, 255]).subarray(1)").as(byte[].class))
        .containsExactly(2, -1);
    assertThat(context.eval("[1, 2]").asList(Double.class)).containsExactly(1.0, 2.0);
    assertThat(context.eval("[[1], [2]]").as(long[][].class))
        .isDeepEqualTo(new long[][] {{1}, {2}});
  }

  @Test
  void copiesRecords() {
    Order order =
        new Order(
            DayOfWeek.FRIDAY, List.of(new Line("tea", 250)), Map.of("vat", 1.0), Optional.empty());
    assertThat(context.value(order).toJson())
        .isEqualTo(
            "{\"day\":\"FRIDAY\",\"lines\":[{\"item\":\"tea\",\"cents\":250}],\"rates\":{\"vat\":1},\"note\":null}");
    assertThat(context.value(order).as(Order.class)).isEqualTo(order);
    assertThatThrownBy(() -> context.eval("({ item: 'tea' })").as(Line.class))
        .hasMessage("Cannot convert JavaScript undefined to long, in Line.cents");
  }

  @Test
  void refusesCycles() {
    List<Object> cycle = new ArrayList<>();
    cycle.add(cycle);
    assertThatIllegalArgumentException().isThrownBy(() -> context.value(cycle));
    assertThatThrownBy(() -> context.eval("var a = []; a.push(a); a").as(Object.class))
        .hasMessageContaining("cycle");
    assertThatThrownBy(() -> context.eval("new Array(2 ** 32 - 1)").as(Object.class))
        .hasMessageContaining("length");
  }

  @Test
  void showsOnlyExportedMembers() {
    Account account = new Account();
    assertThat(
            show(
                account,
                "x.deposit(5); x.deposit(2, 3); x.balance *= 2; x.id = 0; x.name() + x.id"))
        .isEqualTo("savings7");
    assertThat(account.balance).isEqualTo(22);
    assertThat(show(account, "Reflect.ownKeys(x).concat(Reflect.ownKeys(x.__proto__)).join()"))
        .isEqualTo("deposit,five,name,sum,balance,id");
    assertThat(show(account, "x.sum(1, 2, 3.5)")).isEqualTo("6.5");
    assertThat(show(account, "x.five(1, 2, true, 'c', () => ({ item: 'tea', cents: 3 }))"))
        .isEqualTo("[1, 2, true, c, Line[item=tea, cents=3]]");
    assertThatThrownBy(() -> show(account, "x.deposit('5')"))
        .hasMessage("TypeError: Cannot convert JavaScript string '5' to int");
    assertThatThrownBy(() -> show(account, "x.name.call({})"))
        .hasMessageContaining("Illegal invocation");
    assertThatIllegalArgumentException().isThrownBy(() -> context.value(new Ambiguous()));
  }

  @Test
  void otherObjectsAreOpaqueAndComeBackAsThemselves() {
    for (Object object :
        List.of(new Object(), String.class, Thread.currentThread(), Runtime.getRuntime())) {
      assertThat(
              show(
                  object,
                  "typeof x + Reflect.ownKeys(x) + Reflect.ownKeys(x.__proto__) + x.getClass"))
          .isEqualTo("objectundefined");
      assertThat(context.get("x").as(Object.class)).isSameAs(object);
      assertThat(context.value(object)).isEqualTo(context.get("x"));
    }
  }

  @Test
  void lambdasAreFunctions() {
    Function<List<Object>, Integer> size = List::size;
    assertThat(show(size, "x([1, 2]) + typeof x.andThen")).isEqualTo("2undefined");
    assertThat(context.get("x").as(Object.class)).isSameAs(size);
    assertThat(show((Runnable) () -> {}, "x()")).isEqualTo("undefined");
    String hot = "var sum = 0; for (let i = 0; i < 300000; i++) sum = x(sum, i & 1); sum";
    assertThat(show((IntBinaryOperator) Integer::sum, hot)).isEqualTo("150000");
    String turning =
        """
        function divide(a, b) { try { return x(a, b); } catch (e) { return e.message; } }
        for (let i = 1; i < 300000; i++) divide(i, 7);
        [divide(84, 2), divide(1, 0), divide(0.5, 1), divide(9, 3)].join('|')
        """;
    assertThat(show((IntBinaryOperator) Math::floorDiv, turning))
        .matches("42\\|/ by zero\\|.*int.*\\|3");
  }

  @Test
  @SuppressWarnings("unchecked") // A class literal has no type arguments.
  void functionsAndObjectsImplementInterfaces() {
    Comparator<Integer> order =
        requireNonNull(context.eval("(a, b) => b - a").as(Comparator.class));
    assertThat(order.reversed().compare(1, 3)).isNegative();
    Value object = context.eval("({ word: 'hi ', greet(name) { return this.word + name } })");
    Greeter greeter = requireNonNull(object.as(Greeter.class));
    assertThat(greeter.greetAll()).isEqualTo("hi all");
    assertThat(context.value(greeter)).isEqualTo(object);
    assertThatThrownBy(() -> context.eval("({})").as(Greeter.class))
        .hasMessageEndingWith("no method greet");
  }
}
