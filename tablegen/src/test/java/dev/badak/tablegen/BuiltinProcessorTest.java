package dev.badak.tablegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class BuiltinProcessorTest {
  private static final String BUILTINS =
      """
      @Builtin(name = "five", length = 5, aliases = {"@@iterator", "a\\"b"})
      static String five(Realm r, Object self, Object a, Object b, Object c, Object d, Object e) {
        return "" + self + a + b + c + d + e;
      }
      @Builtin(name = "All", kind = Builtin.Kind.CONSTRUCTOR)
      static int all(Realm r, Object self, Object[] args) { return args.length; }
      @Builtin(name = "size", kind = Builtin.Kind.GETTER, attributes = 2)
      static long size(Realm r, Object self) { return 7; }
      @Builtin(name = "half", kind = Builtin.Kind.HIDDEN, pure = true)
      static double half(Realm r, Object self) { return 0.5; }
      @Builtin(name = "size", kind = Builtin.Kind.SETTER)
      static void setSize(Realm r, Object self, Object value) {}
      """;

  private static String evaluate(Path directory, String statements) throws Exception {
    String call = "public Object call() { Realm r = new Realm(); " + statements + " }";
    return new Compilation(directory).run("builtin", BUILTINS + call);
  }

  @Test
  void installsPropertiesInSourceOrder(@TempDir Path directory) throws Exception {
    assertThat(evaluate(directory, "ProbeTable.install(r, null); return r.log;"))
        .isEqualTo(
            "[0, METHOD, five, 5, -1, [@@iterator, a\"b]]"
                + "[2, GETTER, size, 0, 2, []][4, SETTER, size, 0, -1, []]");
  }

  @Test
  void dispatchAdaptsArgumentsAndBoxesResults(@TempDir Path directory) throws Exception {
    String statements =
        """
        List<Object> results = new ArrayList<>();
        for (int id = 0; id < 5; id++) {
          results.add(new ProbeTable(id).dispatch(r, "s", 1, 2, 3, 4, 3));
          results.add(new ProbeTable(id).dispatch(r, "s", new Object[] {1, 2}));
        }
        return results;
        """;
    assertThat(evaluate(directory, statements))
        .isEqualTo(
            "[s1234UNDEFINED, s12---, 3, 2, long 7, long 7, double 0.5, double 0.5,"
                + " UNDEFINED, UNDEFINED]");
  }

  @Test
  void signatureNamesTheUnboxedBridge(@TempDir Path directory) throws Exception {
    String statements =
        """
        return List.of(ProbeTable.half(r).code().signature(), ProbeTable.call3(r, r),
            ProbeTable.all(r).code().signature().arity(), ProbeTable.call2(r, r));
        """;
    assertThat(evaluate(directory, statements))
        .isEqualTo(
            "[Signature[name=Probe.half, bridge=call3, arity=0, type=double, pure=true],"
                + " 0.5, -1, long 7]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          void f(Realm r, Object self) {}                              | static and not private
          private static void f(Realm r, Object self) {}               | static and not private
          static void f(Realm r) {}                                    | (Realm realm, Object self)
          static void f(Object r, Object self) {}                      | (Realm realm, Object self)
          static void f(Realm r, Object self, int n) {}                | Object parameters
          static void f(Realm r, Object self, Object a, Object[] b) {} | exactly one Object[]
          static char f(Realm r, Object self) { return 0; }            | must return
          static void half(Realm r, Object self, Object a) {}          | share its Java name
          """)
  void rejectsAWrongSignature(String method, String complaint, @TempDir Path directory)
      throws Exception {
    String members = BUILTINS + "@Builtin(name = \"f\") " + method;
    assertThat(new Compilation(directory).compile("builtin", members))
        .contains("a @Builtin method")
        .contains(complaint);
  }
}
