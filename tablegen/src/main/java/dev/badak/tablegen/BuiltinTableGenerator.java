package dev.badak.tablegen;

import static dev.badak.tablegen.JavaFile.literal;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/**
 * Writes the table for one class of built-ins.
 *
 * <p>An instance of the table is the code of one built-in, told apart by its id. One class for the
 * whole group, with a switch, loads far faster than a class or a lambda for each method. Compiled
 * code skips the switch and calls the method's static bridge.
 */
final class BuiltinTableGenerator {
  private static final List<String> DIRECT_ARGUMENTS = List.of("a", "b", "c", "d");
  private static final String UNDEFINED = "Oddball.UNDEFINED";

  private final TypeElement owner;
  private final List<BuiltinMethod> methods;
  private final String table;
  private final JavaFile file;

  BuiltinTableGenerator(String packageName, TypeElement owner, List<BuiltinMethod> methods) {
    this.owner = owner;
    this.methods = methods;
    table = owner.getSimpleName() + "Table";
    file =
        new JavaFile(
            packageName,
            table,
            "Installs and calls the built-ins of " + owner.getSimpleName() + ".",
            "dev.badak.runtime.builtin.Builtin",
            "dev.badak.runtime.builtin.BuiltinCode",
            "dev.badak.runtime.builtin.BuiltinFunction",
            "dev.badak.runtime.object.JsObject",
            "dev.badak.runtime.object.Realm",
            "dev.badak.runtime.value.Numbers",
            "dev.badak.runtime.value.Oddball");
  }

  JavaFile generate() {
    file.open("public final class " + table + " extends BuiltinCode");
    file.member("public " + table + "(int id)", "super(id);");
    install();
    for (BuiltinMethod method : methods) {
      file.member(
          "public static BuiltinFunction " + method.javaName() + "(Realm realm)",
          "return BuiltinCode.function(realm, " + description(method) + ");");
      bridge(method);
    }
    switchOnId(
        "protected Object dispatch(Realm realm, Object self,"
            + " Object a, Object b, Object c, Object d, int count)",
        method ->
            boxedCall(
                method,
                "pack(a, b, c, d, count)",
                i -> i < DIRECT_ARGUMENTS.size() ? DIRECT_ARGUMENTS.get(i) : UNDEFINED));
    switchOnId(
        "protected Object dispatch(Realm realm, Object self, Object[] args)",
        method -> boxedCall(method, "args", i -> "arg(args, " + i + ")"));
    switchOnId("public BuiltinCode.Signature signature()", this::signature);
    file.close();
    return file;
  }

  private void install() {
    file.openMember("public static void install(Realm realm, JsObject target)");
    for (BuiltinMethod method : methods) {
      if (method.isProperty()) {
        String aliases = method.aliases().stream().map(a -> ", " + literal(a)).collect(joining());
        file.line(
            "BuiltinCode.define(realm, target, %s, %d%s);"
                .formatted(description(method), method.attributes(), aliases));
      }
    }
    file.close();
  }

  private String description(BuiltinMethod method) {
    return "new %s(%d), Builtin.Kind.%s, %s, %d"
        .formatted(table, method.id(), method.kind(), literal(method.name()), method.length());
  }

  private void bridge(BuiltinMethod method) {
    String header =
        "public static %s call%d(Realm realm, Object self%s)"
            .formatted(
                bridgeType(method),
                method.id(),
                arguments(method, "Object[] args", i -> "Object a" + i));
    String call = call(target(method), method, "args", i -> "a" + i);
    switch (method.result()) {
      case VOID -> file.member(header, call + ";", "return " + UNDEFINED + ";");
      case LONG -> file.member(header, "return Numbers.box(" + call + ");");
      default -> file.member(header, "return " + call + ";");
    }
  }

  private String signature(BuiltinMethod method) {
    return "new BuiltinCode.Signature(\"%s.%s\", \"call%d\", %d, %s.class, %b)"
        .formatted(
            owner.getSimpleName(),
            method.javaName(),
            method.id(),
            method.arity(),
            bridgeType(method),
            method.pure());
  }

  private void switchOnId(String header, Function<BuiltinMethod, String> result) {
    file.switchMember(
        "@Override " + header,
        "id",
        methods.stream().map(m -> m.id() + ": return " + result.apply(m) + ";").toList());
  }

  private String boxedCall(BuiltinMethod method, String all, IntFunction<String> each) {
    String callee = method.result() == TypeKind.VOID ? "call" + method.id() : target(method);
    String call = call(callee, method, all, each);
    return switch (method.result()) {
      case LONG, DOUBLE -> "Numbers.box(" + call + ")";
      default -> call;
    };
  }

  private String target(BuiltinMethod method) {
    return owner.getQualifiedName() + "." + method.javaName();
  }

  private static String call(
      String callee, BuiltinMethod method, String all, IntFunction<String> each) {
    return callee + "(realm, self" + arguments(method, all, each) + ")";
  }

  /** The text that follows {@code self} in a parameter or argument list. */
  private static String arguments(BuiltinMethod method, String all, IntFunction<String> each) {
    return method.arity() == BuiltinMethod.ALL_ARGUMENTS
        ? ", " + all
        : IntStream.range(0, method.arity()).mapToObj(i -> ", " + each.apply(i)).collect(joining());
  }

  private static String bridgeType(BuiltinMethod method) {
    return switch (method.result()) {
      case BOOLEAN -> "boolean";
      case INT -> "int";
      case DOUBLE -> "double";
      default -> "Object";
    };
  }
}
