/**
 * A JavaScript engine. Start with {@link dev.badak.embed.api.Context}.
 *
 * @provides javax.script.ScriptEngineFactory as {@code badak}, {@code js} and {@code javascript}
 */
// The modules that it exports to are built after it.
@SuppressWarnings("module")
module dev.badak.embed {
  requires transitive java.scripting;
  requires dev.badak.compiler;
  requires dev.badak.grammar;
  requires dev.badak.interpreter;
  requires dev.badak.runtime;
  requires dev.badak.stdlib;
  requires jdk.management;
  requires static org.jspecify;

  exports dev.badak.embed to
      dev.badak.node;
  exports dev.badak.embed.api;
  exports dev.badak.embed.platform to
      dev.badak.node;
  exports dev.badak.embed.scripting;

  uses dev.badak.embed.platform.NodeProvider;

  provides javax.script.ScriptEngineFactory with
      dev.badak.embed.scripting.BadakScriptEngineFactory;
}
