package dev.badak.interpreter.execution;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.runtime.object.AllocationSite;
import dev.badak.runtime.object.Cell;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** A function written in JavaScript: a template together with the scope it was made in. */
public final class Closure extends JsFunction {
  /** The scope of a function that closes over nothing. */
  public static final Object[] NO_SCOPE = {};

  public final FunctionTemplate template;

  /** A heap scope: its parent, followed by its captured variables. */
  public final Object[] scope;

  /** What only some functions need; most closures stay small without it. */
  private static final class Extra {
    @Nullable JsObject home;
    Object initializer = UNDEFINED;
    @Nullable Lookup prototype;
    int start;
    int end;
  }

  private @Nullable Extra extra;

  /** For a template that {@link FunctionTemplate#hasManyClosures}; others must count theirs. */
  public Closure(FunctionTemplate template, Object[] scope, Shape shape) {
    super(shape, template.realm, template.code);
    this.template = template;
    this.scope = scope;
  }

  @Override
  public Object ownLength() {
    return shape.isDeferring() ? ClosureProperties.lengthOf(template) : super.ownLength();
  }

  @Override
  public Object nameProperty() {
    return shape.isDeferring() ? template.name : super.nameProperty();
  }

  @Override
  public boolean isConstructor() {
    return template.isConstructor();
  }

  @Override
  public String sourceText() {
    FunctionLiteral literal = template.literal;
    if (extra != null && extra.end > 0) {
      return template.source.text().substring(extra.start, extra.end);
    } else if (template.givenParameters != null) {
      return "function (%s) {\n%s\n}"
          .formatted(String.join(", ", template.givenParameters), template.source.text());
    }
    return literal == null
        ? ""
        : template.source.text().substring(literal.position(), literal.end());
  }

  /** A class's text is all of it, not only its constructor. */
  public void setSourceRange(int start, int end) {
    extra().start = start;
    extra().end = end;
  }

  @Override
  public boolean intercepts(Object key) {
    return LegacyReflection.isKey(key);
  }

  @Override
  public Object get(Object key, Object receiver) {
    return receiver == this && LegacyReflection.applies(this, key)
        ? LegacyReflection.get(this, key)
        : super.get(key, receiver);
  }

  /** The object whose prototype {@code super} looks in. */
  public JsObject home() {
    return requireNonNull(extra().home);
  }

  public void setHome(JsObject home) {
    extra().home = home;
  }

  /** The function that defines a class's instance fields, or undefined. */
  public Object initializer() {
    return extra == null ? UNDEFINED : extra.initializer;
  }

  public void setInitializer(Object initializer) {
    extra().initializer = initializer;
  }

  /** Finds a constructor's {@code prototype}. A constructor in use is one of a kind. */
  public Lookup prototypeLookup() {
    Extra known = extra();
    if (known.prototype == null || !known.prototype.valid().holds()) {
      becomeDictionary();
      known.prototype = requireNonNull(Lookup.from(this, "prototype"));
    }
    return known.prototype;
  }

  /** The {@code this} of a base constructor (ECMA-262 #sec-ordinarycreatefromconstructor). */
  public static JsObject allocateThis(JsFunction newTarget, Object[] arguments) {
    Cell cell = newTarget instanceof Closure closure ? closure.prototypeLookup().cell() : null;
    JsObject prototype =
        cell != null && cell.value instanceof JsObject known
            ? known
            : newTarget.prototypeFor(Intrinsic.OBJECT_PROTOTYPE);
    AllocationSite site = AllocationSite.existing(prototype);
    return (site != null
            ? site
            : AllocationSite.of(prototype, LayoutGuess.of(newTarget, prototype, arguments)))
        .allocate();
  }

  private Extra extra() {
    if (extra == null) {
      extra = new Extra();
    }
    return extra;
  }
}
