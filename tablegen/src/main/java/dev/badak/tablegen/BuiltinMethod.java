package dev.badak.tablegen;

import java.util.List;
import javax.lang.model.type.TypeKind;

/**
 * One checked {@code @Builtin} method.
 *
 * @param id its position among the built-ins of its class, in source order
 * @param kind the name of a {@code Builtin.Kind} constant
 * @param arity how many arguments it declares, or {@link #ALL_ARGUMENTS}
 */
record BuiltinMethod(
    int id,
    String javaName,
    String name,
    int length,
    String kind,
    List<String> aliases,
    int attributes,
    boolean pure,
    int arity,
    TypeKind result) {
  /** The arity of a method that takes its arguments as one array. */
  static final int ALL_ARGUMENTS = -1;

  /** Whether the table's {@code install} makes it a property of the target. */
  boolean isProperty() {
    return kind.equals("METHOD") || kind.equals("GETTER") || kind.equals("SETTER");
  }
}
