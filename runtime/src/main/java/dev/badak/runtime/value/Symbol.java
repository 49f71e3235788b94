package dev.badak.runtime.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A symbol, or a private name: a key that reflection and proxies never see. */
public final class Symbol {
  public static final Symbol ASYNC_DISPOSE = new Symbol("Symbol.asyncDispose");
  public static final Symbol ASYNC_ITERATOR = new Symbol("Symbol.asyncIterator");
  public static final Symbol DISPOSE = new Symbol("Symbol.dispose");
  public static final Symbol HAS_INSTANCE = new Symbol("Symbol.hasInstance");
  public static final Symbol IS_CONCAT_SPREADABLE = new Symbol("Symbol.isConcatSpreadable");
  public static final Symbol ITERATOR = new Symbol("Symbol.iterator");
  public static final Symbol MATCH = new Symbol("Symbol.match");
  public static final Symbol MATCH_ALL = new Symbol("Symbol.matchAll");
  public static final Symbol REPLACE = new Symbol("Symbol.replace");
  public static final Symbol SEARCH = new Symbol("Symbol.search");
  public static final Symbol SPECIES = new Symbol("Symbol.species");
  public static final Symbol SPLIT = new Symbol("Symbol.split");
  public static final Symbol TO_PRIMITIVE = new Symbol("Symbol.toPrimitive");
  public static final Symbol TO_STRING_TAG = new Symbol("Symbol.toStringTag");
  public static final Symbol UNSCOPABLES = new Symbol("Symbol.unscopables");

  public static final List<Symbol> WELL_KNOWN =
      List.of(
          ASYNC_DISPOSE,
          ASYNC_ITERATOR,
          DISPOSE,
          HAS_INSTANCE,
          IS_CONCAT_SPREADABLE,
          ITERATOR,
          MATCH,
          MATCH_ALL,
          REPLACE,
          SEARCH,
          SPECIES,
          SPLIT,
          TO_PRIMITIVE,
          TO_STRING_TAG,
          UNSCOPABLES);

  private final @Nullable String description;
  private final boolean isPrivate;

  public Symbol(@Nullable String description) {
    this(description, false);
  }

  private Symbol(@Nullable String description, boolean isPrivate) {
    this.description = description;
    this.isPrivate = isPrivate;
  }

  public static Symbol privateName(String description) {
    return new Symbol(description, true);
  }

  public @Nullable String description() {
    return description;
  }

  public boolean isPrivate() {
    return isPrivate;
  }

  @Override
  public String toString() {
    String text = description == null ? "" : description;
    return isPrivate ? text : "Symbol(" + text + ")";
  }
}
