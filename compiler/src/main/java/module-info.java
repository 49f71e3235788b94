/** The JIT. Only Badak's own modules may use it. */
// The modules that it exports to are built after it.
@SuppressWarnings("module")
module dev.badak.compiler {
  requires dev.badak.grammar;
  requires dev.badak.interpreter;
  requires dev.badak.runtime;
  requires dev.badak.stdlib;
  requires java.management;
  requires org.objectweb.asm;
  requires org.objectweb.asm.util;
  requires static org.jspecify;

  exports dev.badak.compiler to
      dev.badak.embed;
  exports dev.badak.compiler.codegen to
      dev.badak.node;
  exports dev.badak.compiler.pass to
      dev.badak.node;
  exports dev.badak.compiler.regex to
      dev.badak.embed;
}
