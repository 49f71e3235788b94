package dev.badak.node.inspect;

import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.TypeTests;
import dev.badak.stdlib.date.DateText;
import dev.badak.stdlib.date.JsDate;
import dev.badak.stdlib.regexp.RegExpObject;
import java.util.Objects;

/** The short texts that stand for functions, dates, regular expressions and boxed primitives. */
final class Labels {
  private Labels() {}

  static String of(JsFunction function, TypeName type) {
    String name = TypeName.nameOf(function);
    String source = function.sourceText();
    if (function.isConstructor() && source.startsWith("class")) {
      return ofClass(function, function.hasOwn("name") ? name : "", type);
    }
    String kind = FunctionKinds.nameOf(function);
    String constructor = type.constructor();
    return "["
        + kind
        + (constructor == null ? " (null prototype)" : "")
        + (name.isEmpty() ? " (anonymous)" : ": " + name)
        + "]"
        + (constructor == null || constructor.equals(kind) ? "" : " " + constructor)
        + type.tagBeside(type.tag().equals(kind) ? kind : constructor);
  }

  private static String ofClass(JsFunction function, String name, TypeName type) {
    JsObject base = function.getPrototypeOf();
    String baseName = base == null ? "[null prototype]" : TypeName.nameOf(base);
    String constructor = type.constructor();
    return "[class "
        + (name.isEmpty() ? "(anonymous)" : name)
        + (constructor == null || constructor.equals("Function") ? "" : " [" + constructor + "]")
        + type.tagBeside(constructor)
        + (baseName.isEmpty() ? "" : " extends " + baseName)
        + "]";
  }

  static String of(RegExpObject regexp, TypeName type) {
    return unusualPrefix(type, "RegExp") + "/" + regexp.source() + "/" + regexp.flags();
  }

  static String of(Realm realm, JsDate date, TypeName type) {
    return unusualPrefix(type, "Date") + DateText.format(realm, date.time(), DateText.Form.ISO);
  }

  private static String unusualPrefix(TypeName type, String kind) {
    return type.isPlain(kind) ? "" : type.prefix(kind);
  }

  static String of(PrimitiveWrapper wrapper, TypeName type, Inspector inspector) {
    String kind =
        switch (TypeTests.typeOf(wrapper.value())) {
          case "string" -> "String";
          case "number" -> "Number";
          case "boolean" -> "Boolean";
          case "bigint" -> "BigInt";
          default -> "Symbol";
        };
    String constructor = Objects.requireNonNullElse(type.constructor(), "null prototype");
    return "["
        + kind
        + (constructor.equals(kind) ? "" : " (" + constructor + ")")
        + ": "
        + Inspector.inspect(inspector.realm, wrapper.value(), inspector.options.withColors(false))
        + "]"
        + type.tagBeside(type.constructor());
  }
}
