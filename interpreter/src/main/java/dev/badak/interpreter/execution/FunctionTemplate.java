package dev.badak.interpreter.execution;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.source.Source;
import dev.badak.interpreter.cache.SharedHandlers;
import dev.badak.interpreter.cache.Site;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.speculation.Assumption;
import dev.badak.runtime.value.Strings;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the closures of one function literal, in one realm, have in common. */
public final class FunctionTemplate implements Site {
  public final Machine machine;
  public final Realm realm;
  public final Source source;

  /** Null for the top level of a script, a module or eval code. */
  public final @Nullable FunctionLiteral literal;

  /** The value of the {@code name} property. */
  public final String name;

  /** What stack traces call it. */
  public final String debugName;

  public final boolean isCoroutine;
  public final boolean isEval;

  /** Where a call enters. */
  public final EntryPoint entry;

  /** Set by {@code %OptimizeOsr}: the next loop to ask is compiled at once. */
  public boolean forcesLoops;

  /** What the compiler has worked out about the body, which never changes. */
  public volatile @Nullable Object analysis;

  /** The class that it is a method of, or nothing. */
  public String owner = "";

  /** The function whose code makes its closures, where that may lead to an {@link Anchor}. */
  public @Nullable FunctionTemplate outer;

  /** Null unless the source is only the body, and the host has named the parameters. */
  public @Nullable List<String> givenParameters;

  /** Where the interpreter last suspended it: for a module that never ends, the await to blame. */
  public int lastSuspension;

  /** The code that closures should run now. */
  Code code;

  private final Function<FunctionTemplate, FunctionBody> lowering;
  private @Nullable FunctionBody body;
  private @Nullable Paths paths;
  private @Nullable Code interpreted;
  private @Nullable Shape closureShape;
  private int closures;
  private @Nullable WeakReference<JsFunction> onlyClosure;
  private @Nullable Assumption singleClosure;
  private @Nullable Anchor anchor;
  private @Nullable JsObject receiverPrototype;

  /**
   * While {@code owner} has one closure, that closure's scope is so many parents up from a scope.
   */
  public record Anchor(FunctionTemplate owner, int hops) {}

  /** What a template says about its code, besides how to lower it. */
  public record Description(
      Source source,
      @Nullable FunctionLiteral literal,
      String name,
      String debugName,
      boolean isCoroutine,
      boolean isEval) {}

  public FunctionTemplate(
      Machine machine,
      Realm realm,
      Description description,
      Function<FunctionTemplate, FunctionBody> lowering) {
    this.machine = machine;
    this.realm = realm;
    this.source = description.source;
    this.literal = description.literal;
    this.name = description.name;
    this.debugName = description.debugName;
    this.isCoroutine = description.isCoroutine;
    this.isEval = description.isEval;
    this.lowering = lowering;
    this.code = UnloweredCode.INSTANCE;
    this.entry =
        new EntryPoint(
            this, isCoroutine ? EngineEvent.Entry.RESUMPTION : EngineEvent.Entry.CALL, null);
  }

  /** The executable nodes, which are built at the first call. */
  public FunctionBody body() {
    if (body == null) {
      StackRoom.ensureAmple();
      body = lowering.apply(this);
    }
    return body;
  }

  Paths paths() {
    if (paths == null) {
      paths = new Paths(body().root());
    }
    return paths;
  }

  public boolean isLowered() {
    return body != null;
  }

  /** The code that runs the function in the interpreter. */
  public Code interpretedCode() {
    if (interpreted == null) {
      interpreted =
          CountedCode.ifLimited(isCoroutine ? new CoroutineCode(this) : new InterpretedCode(this));
      code = interpreted;
    }
    return interpreted;
  }

  void noteFirstReceiver(Object self) {
    if (body == null
        && self instanceof JsObject object
        && object != realm.global
        && !(object instanceof JsFunction)) {
      receiverPrototype = object.shape.prototype;
    }
  }

  /**
   * See {@code StackEntry.typeName}. Compiled frames do not keep their receivers, so in both tiers
   * the receiver of the first call stands for all.
   */
  public String typeName() {
    JsObject link = owner.isEmpty() && !debugName.contains(".") ? receiverPrototype : null;
    for (; link != null && !link.isExotic(); link = link.shape.prototype) {
      if (link.ownStored("constructor") instanceof JsFunction type && !type.isExotic()) {
        Object typeName = type.ownStored("name");
        return typeName != null && Strings.isString(typeName) ? Strings.flat(typeName) : "";
      }
    }
    return owner;
  }

  public Code code() {
    return code;
  }

  public Closure instantiate(Object[] scope) {
    if (closures < 2) {
      return instantiateFirst(scope);
    }
    return new Closure(this, scope, closureShape());
  }

  /** The shape of new closures, once there has been one. */
  public Shape closureShape() {
    return requireNonNull(closureShape);
  }

  private Closure instantiateFirst(Object[] scope) {
    if (singleClosure != null) {
      singleClosure.invalidate("a second closure was made");
    }
    closureShape = ClosureProperties.shapeFor(this);
    if (closures == 0) {
      anchor = findAnchor(scope);
      if (anchor == null && outer != null && outer.literal == null) {
        // A top level that is of no use as an anchor can be collected once it has run.
        outer = null;
      }
    }
    Closure closure = new Closure(this, scope, closureShape);
    onlyClosure = ++closures == 1 ? closure.hint() : null;
    return closure;
  }

  private @Nullable Anchor findAnchor(Object[] scope) {
    FunctionTemplate owner = outer;
    while (owner != null && owner.hasManyClosures()) {
      owner = owner.outer;
    }
    Closure only = owner == null ? null : owner.onlyClosure();
    int hops = 0;
    for (Object link = scope;
        owner != null && only != null && link instanceof Object[] next && next.length > 0;
        link = next[0]) {
      if (link == only.scope) {
        return new Anchor(owner, hops);
      }
      hops++;
    }
    return null;
  }

  /** The nearest scope that all of its closures share, as far as that is known. */
  public @Nullable Anchor anchor() {
    while (anchor != null && anchor.owner.hasManyClosures()) {
      Anchor further = anchor.owner.anchor();
      anchor = further == null ? null : new Anchor(further.owner, anchor.hops + further.hops);
    }
    return anchor;
  }

  /** The one closure made so far; null if there have been more. */
  public @Nullable Closure onlyClosure() {
    return onlyClosure == null ? null : (Closure) onlyClosure.get();
  }

  /** Holds while {@link #onlyClosure} stays the only one. */
  public Assumption singleClosure() {
    if (singleClosure == null) {
      singleClosure = new Assumption();
    }
    return singleClosure;
  }

  /** Whether making a closure can no longer break {@link #singleClosure}. */
  public boolean hasManyClosures() {
    return closures > 1;
  }

  public FunctionLiteral.Kind kind() {
    return literal == null ? FunctionLiteral.Kind.METHOD : literal.kind();
  }

  public boolean isDerivedConstructor() {
    return kind() == FunctionLiteral.Kind.DERIVED_CONSTRUCTOR
        || kind() == FunctionLiteral.Kind.DEFAULT_DERIVED_CONSTRUCTOR;
  }

  public boolean isClassConstructor() {
    return kind() == FunctionLiteral.Kind.BASE_CONSTRUCTOR || isDerivedConstructor();
  }

  public boolean isConstructor() {
    return (kind() == FunctionLiteral.Kind.NORMAL && !isCoroutine) || isClassConstructor();
  }

  public int position() {
    return literal == null ? 0 : literal.position();
  }

  @Override
  public Realm realm() {
    return realm;
  }

  @Override
  public SharedHandlers sharedHandlers() {
    return machine.sharedHandlers;
  }

  @Override
  public Location locate(int position) {
    return new Location(
        debugName, source.name(), source.lineInFile(position), source.columnInFile(position));
  }
}
