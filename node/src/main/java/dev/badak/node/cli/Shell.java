package dev.badak.node.cli;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.source.Source;
import dev.badak.node.api.Globals;
import dev.badak.node.flag.Flag;
import dev.badak.node.host.Host;
import dev.badak.node.host.Waits;
import dev.badak.node.inspect.Format;
import dev.badak.node.resolve.Disk;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.StringJoiner;

/** Runs classic global scripts as the shells of other engines do. */
final class Shell {
  private Shell() {}

  static void run(Host host, CommandLine line) {
    Realm realm = host.engine.realm();
    String code = line.flags.last(Flag.EVAL);
    Waits.attach(host, /* keepLoopAlive= */ true);
    ShellTable.install(realm, realm.global);
    if (line.flags.isOn(Flag.EXPOSE_GC)) {
      ExposedGcTable.install(realm, realm.global);
    }
    new Globals(realm.global, host.parts).module("console");
    for (String file : line.operands) {
      load(realm, UNDEFINED, file);
      host.runToEnd();
    }
    if (code != null) {
      Object result = host.engine.evaluateScript(realm, new Source("[eval]", code));
      host.runToEnd();
      if (line.flags.isOn(Flag.PRINT)) {
        host.stdout.write(Format.format(realm, result) + "\n");
      }
    }
  }

  @Builtin(name = "print")
  static void print(Realm realm, Object self, Object[] arguments) {
    StringJoiner line = new StringJoiner(" ", "", "\n");
    for (Object argument : arguments) {
      line.add(argument instanceof Symbol ? argument.toString() : Conversions.toText(argument));
    }
    Host.of(realm).stdout.write(line.toString());
  }

  @Builtin(name = "read", length = 1)
  static Object read(Realm realm, Object self, Object file) {
    StackRoom.ensureAmple();
    String name = Conversions.toText(file);
    return Disk.read(realm, Host.of(realm).resolve(name).toFile(), name);
  }

  @Builtin(name = "load", length = 1)
  static void load(Realm realm, Object self, Object file) {
    String name = Conversions.toText(file);
    Source source = new Source(name, Strings.flat(read(realm, self, name)));
    Host.of(realm).engine.evaluateScript(realm, source);
  }
}
