package dev.badak.node.vm;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.Parser;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import dev.badak.interpreter.lowering.Parsing;
import dev.badak.node.host.Host;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** A script that may run many times, in any realm. */
final class ParsedScript extends JsObject {
  private final Program program;
  private final boolean awaits;

  /** Its code for the realm that it last ran in, which keeps what the tiers have learnt. */
  private @Nullable JsFunction prepared;

  private ParsedScript(Program program, boolean awaits) {
    super((JsObject) null);
    this.program = program;
    this.awaits = awaits;
    put("awaits", awaits);
  }

  static ParsedScript parse(Realm realm, Source source, boolean mayAwait) {
    return Parsing.parse(realm, source, parser -> parse(parser, source, mayAwait));
  }

  private static ParsedScript parse(Parser parser, Source source, boolean mayAwait) {
    Program awaiting =
        mayAwait && source.text().contains("await") ? parser.parseAwaitingScript(source) : null;
    return awaiting != null
        ? new ParsedScript(awaiting, true)
        : new ParsedScript(parser.parseScript(source), false);
  }

  /** Whether more lines could make a script of the text. */
  static boolean isIncomplete(String text) {
    try {
      parse(new Parser(true), new Source("", text), true);
      return false;
    } catch (SyntaxException refusal) {
      return refusal.position() >= text.stripTrailing().length()
          || refusal.getMessage().equals("Unexpected end of input")
          || text.startsWith("/*", refusal.position())
          || text.endsWith("\\\n");
    }
  }

  Object runIn(Realm realm) {
    if (prepared == null || prepared.realm != realm) {
      prepared = Host.of(realm).engine.prepare(realm, program, awaits);
    }
    Object result = prepared.call(UNDEFINED);
    realm.runOwnJobs();
    return result;
  }
}
