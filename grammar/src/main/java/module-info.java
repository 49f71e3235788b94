/** The parser. Only Badak's own modules may use it. */
// The modules that it exports to are built after it, and its library has no descriptor.
@SuppressWarnings({"module", "requires-automatic"})
module dev.badak.grammar {
  requires org.antlr.antlr4.runtime;
  requires static java.compiler;
  requires static org.jspecify;

  exports dev.badak.grammar to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node;
  exports dev.badak.grammar.ast to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node;
  exports dev.badak.grammar.regex to
      dev.badak.compiler,
      dev.badak.interpreter,
      dev.badak.node,
      dev.badak.stdlib;
  exports dev.badak.grammar.scope to
      dev.badak.compiler,
      dev.badak.interpreter,
      dev.badak.node;
  exports dev.badak.grammar.source to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.interpreter,
      dev.badak.node;
}
