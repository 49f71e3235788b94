package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.Parser;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.event.Span;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.value.Symbol;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Calls the parser on a script's behalf. */
public final class Parsing {
  private static final Symbol EXCERPT = Symbol.privateName("excerpt");

  private Parsing() {}

  /** Throws the realm's SyntaxError if the text does not parse. */
  public static <T extends @Nullable Object> T parse(
      Realm realm, Source source, Function<Parser, T> parse) {
    StackRoom.ensureAmple();
    Events events = realm.agent.events;
    long start = events.hasListeners() ? System.nanoTime() : 0;
    try {
      T tree = parse.apply(new Parser(realm.agent.options.isOn(Option.ALLOW_NATIVES)));
      if (events.hasListeners() && events.wanted(EngineEvent.Parsed.class)) {
        Span span = Span.since(start);
        events.emit(
            new EngineEvent.Parsed(source.name(), source.lineInFile(0), source.text(), span));
      }
      return tree;
    } catch (SyntaxException refusal) {
      throw toError(realm, refusal);
    }
  }

  public static JsException toError(Realm realm, SyntaxException refusal) {
    JsError error = Errors.create(realm, Intrinsic.SYNTAX_ERROR_PROTOTYPE, refusal.getMessage());
    error.put(EXCERPT, refusal.excerpt());
    return new JsException(error);
  }

  /** Like {@link #excerptOf}, for a caller that will show it, so that no one else does. */
  public static @Nullable String takeExcerpt(Object value) {
    String excerpt = excerptOf(value);
    if (excerpt != null) {
      ((JsError) value).put(EXCERPT, UNDEFINED);
    }
    return excerpt;
  }

  /** The place, source line and caret of an error that {@link #parse} threw. */
  public static @Nullable String excerptOf(Object value) {
    return value instanceof JsError error && error.ownStored(EXCERPT) instanceof String text
        ? text
        : null;
  }
}
