package dev.badak.tablegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles a probe with the generators, against the least runtime that their output needs. */
final class Compilation {
  private final Path directory;
  private final List<Path> sources = new ArrayList<>();

  Compilation(Path directory) throws IOException {
    this.directory = directory;
    add("value", "Oddball", "public enum Oddball { UNDEFINED }");
    add(
        "value",
        "Numbers",
        """
        public class Numbers {
          public static Object box(long n) { return "long " + n; }
          public static Object box(double n) { return "double " + n; }
        }
        """);
    add("object", "Realm", "public class Realm { public String log = \"\"; }");
    add("object", "Shape", "public class Shape {}");
    add(
        "object",
        "JsObject",
        """
        public abstract class JsObject {
          JsObject(Shape shape) {}
          abstract long inlineBits(int index);
          abstract void setInlineBits(int index, long bits);
        }
        """);
    add(
        "builtin",
        "Builtin",
        """
        public @interface Builtin {
          enum Kind { METHOD, GETTER, SETTER, CONSTRUCTOR, HIDDEN }
          String name();
          int length() default 0;
          Kind kind() default Kind.METHOD;
          String[] aliases() default {};
          int attributes() default -1;
          boolean pure() default false;
        }
        """);
    add("builtin", "BuiltinFunction", "public record BuiltinFunction(BuiltinCode code) {}");
    add(
        "builtin",
        "BuiltinCode",
        """
        import dev.badak.runtime.object.*;
        import java.util.*;
        public abstract class BuiltinCode {
          public record Signature(String name, String bridge, int arity, Class<?> type, boolean pure) {}
          protected final int id;
          protected BuiltinCode(int id) { this.id = id; }
          public abstract Signature signature();
          protected abstract Object dispatch(Realm r, Object self, Object[] args);
          protected abstract Object dispatch(
              Realm r, Object self, Object a, Object b, Object c, Object d, int count);
          protected static Object[] pack(Object a, Object b, Object c, Object d, int count) {
            return Arrays.copyOf(new Object[] {a, b, c, d}, count);
          }
          protected static Object arg(Object[] args, int i) { return i < args.length ? args[i] : "-"; }
          public static void define(Realm r, JsObject target, BuiltinCode code, Builtin.Kind kind,
              String name, int length, int attributes, String... aliases) {
            r.log += List.of(code.id, kind, name, length, attributes, List.of(aliases));
          }
          public static BuiltinFunction function(
              Realm r, BuiltinCode code, Builtin.Kind kind, String name, int length) {
            return new BuiltinFunction(code);
          }
        }
        """);
  }

  private void add(String concept, String name, String declaration) throws IOException {
    sources.add(
        Files.writeString(
            directory.resolve(name + ".java"),
            "package dev.badak.runtime." + concept + ";\n" + declaration));
  }

  /** Compiles a class {@code Probe} with these members, and returns javac's complaints. */
  String compile(String concept, String members, String... options) throws IOException {
    add(
        concept,
        "Probe",
        """
        import dev.badak.runtime.object.*;
        import java.util.*;
        public class Probe implements java.util.concurrent.Callable<Object> { %s }
        """
            .formatted(members));
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("-d", directory.toString(), "-proc:full", "-Xlint:all,-processing"));
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter complaints = new StringWriter();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      Iterable<? extends JavaFileObject> units = files.getJavaFileObjectsFromPaths(sources);
      JavaCompiler.CompilationTask task =
          javac.getTask(complaints, files, null, arguments, null, units);
      task.setProcessors(
          List.of(new SwitchProcessor(), new TableProcessor(), new BuiltinProcessor()));
      task.call();
    }
    return complaints.toString();
  }

  /** Compiles the probe, which must draw no complaint, and returns what its {@code call} does. */
  String run(String concept, String members, String... options) throws Exception {
    assertThat(compile(concept, members, options)).isEmpty();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {directory.toUri().toURL()})) {
      Class<?> probe = loader.loadClass("dev.badak.runtime." + concept + ".Probe");
      return String.valueOf(((Callable<?>) probe.getConstructor().newInstance()).call());
    }
  }
}
