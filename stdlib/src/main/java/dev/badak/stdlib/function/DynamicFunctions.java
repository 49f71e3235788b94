package dev.badak.stdlib.function;

import static dev.badak.runtime.operation.Arithmetic.concat;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;

/** The four constructors that make a function from text (ECMA-262 #sec-createdynamicfunction). */
final class DynamicFunctions {
  private DynamicFunctions() {}

  @Builtin(name = "Function", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsFunction plain(Realm realm, Object newTarget, Object[] texts) {
    return create(realm, newTarget, texts, "function", Intrinsic.FUNCTION_PROTOTYPE);
  }

  @Builtin(name = "GeneratorFunction", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsFunction generator(Realm realm, Object newTarget, Object[] texts) {
    return create(realm, newTarget, texts, "function*", Intrinsic.GENERATOR_FUNCTION_PROTOTYPE);
  }

  @Builtin(name = "AsyncFunction", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsFunction async(Realm realm, Object newTarget, Object[] texts) {
    return create(realm, newTarget, texts, "async function", Intrinsic.ASYNC_FUNCTION_PROTOTYPE);
  }

  @Builtin(name = "AsyncGeneratorFunction", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsFunction asyncGenerator(Realm realm, Object newTarget, Object[] texts) {
    return create(
        realm, newTarget, texts, "async function*", Intrinsic.ASYNC_GENERATOR_FUNCTION_PROTOTYPE);
  }

  private static JsFunction create(
      Realm realm, Object newTarget, Object[] texts, String keywords, Intrinsic prototype) {
    Object source = keywords + " anonymous(";
    for (int i = 0; i < texts.length - 1; i++) {
      source = concat(concat(source, i == 0 ? "" : ","), Conversions.toStringValue(texts[i]));
    }
    int parametersEnd = Strings.length(source) + 1;
    Object body = texts.length == 0 ? "" : Conversions.toStringValue(texts[texts.length - 1]);
    source = concat(concat(concat(source, "\n) {\n"), body), "\n}");
    JsFunction function =
        realm.agent.evaluator().createDynamicFunction(realm, Strings.flat(source), parametersEnd);
    if (newTarget instanceof JsFunction type) {
      function.setPrototypeOf(type.prototypeFor(prototype));
    }
    return function;
  }
}
