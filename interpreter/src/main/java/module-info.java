/** The interpreter. Only Badak's own modules may use it. */
// The modules that it exports to are built after it.
@SuppressWarnings("module")
module dev.badak.interpreter {
  requires dev.badak.grammar;
  requires dev.badak.runtime;
  requires static org.jspecify;

  exports dev.badak.interpreter to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.node;
  exports dev.badak.interpreter.cache to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.node;
  exports dev.badak.interpreter.execution to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.node;
  exports dev.badak.interpreter.expression to
      dev.badak.compiler,
      dev.badak.node;
  exports dev.badak.interpreter.lowering to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.node;
  exports dev.badak.interpreter.module to
      dev.badak.compiler,
      dev.badak.embed,
      dev.badak.node;
  exports dev.badak.interpreter.statement to
      dev.badak.compiler,
      dev.badak.node;
}
