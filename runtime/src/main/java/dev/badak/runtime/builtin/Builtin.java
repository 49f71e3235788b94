package dev.badak.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a built-in function. For each class {@code Foo} with such methods, the build generates
 * {@code FooTable}, which installs and calls them. See docs/builtins.md.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Builtin {
  /** The property's name; {@code "@@iterator"} names a well-known symbol. */
  String name();

  int length() default 0;

  Kind kind() default Kind.METHOD;

  /** Further keys that hold the same function. */
  String[] aliases() default {};

  /** The property's attributes, if not those usual for its kind. */
  int attributes() default -1;

  /**
   * Promises that, given only primitives, it runs no JavaScript and changes no object. Compiled
   * code then keeps what it knows about objects across the call.
   */
  boolean pure() default false;

  /** How the function is installed and called. */
  enum Kind {
    METHOD,
    GETTER,
    SETTER,
    /** Not installed. It gets {@code new.target} in place of the receiver. */
    CONSTRUCTOR,
    /** A plain function that is not installed. */
    HIDDEN
  }
}
