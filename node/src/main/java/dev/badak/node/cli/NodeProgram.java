package dev.badak.node.cli;

import dev.badak.grammar.source.Source;
import dev.badak.node.api.Globals;
import dev.badak.node.api.NodeApi;
import dev.badak.node.flag.Flag;
import dev.badak.node.host.Host;
import dev.badak.node.host.Waits;
import dev.badak.node.inspect.Format;
import dev.badak.node.loader.Loader;
import dev.badak.runtime.object.Realm;

/** Runs a file, or the code of {@code -e}, as Node does. */
final class NodeProgram {
  private NodeProgram() {}

  static void run(Host host, CommandLine line) {
    Realm realm = host.engine.realm();
    String code = line.flags.last(Flag.EVAL);
    host.trackRejections();
    Waits.attach(host, /* keepLoopAlive= */ false);
    new Globals(realm.global, host.parts).install();
    Loader loader = new Loader(host, (NodeApi) host.parts);
    host.argv.addAll(line.operands);
    if (code == null) {
      String main = host.resolve(line.operands.getFirst()).normalize().toString();
      host.argv.set(0, main);
      loader.runMain(main);
      host.runToEnd();
      return;
    }
    loader.exposeGlobally("[eval]");
    Object result = host.engine.evaluateScript(realm, new Source("[eval]", code));
    host.runToEnd();
    if (line.flags.isOn(Flag.PRINT)) {
      host.stdout.write(Format.format(realm, result) + "\n");
    }
  }
}
