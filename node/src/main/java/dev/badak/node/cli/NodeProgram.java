package dev.badak.node.cli;

import static dev.badak.runtime.object.Conversions.toBoolean;

import dev.badak.grammar.ast.Program;
import dev.badak.grammar.source.Source;
import dev.badak.node.api.Globals;
import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Host;
import dev.badak.node.host.Waits;
import dev.badak.node.inspect.Format;
import dev.badak.node.loader.Formats;
import dev.badak.node.loader.Loader;
import dev.badak.node.loader.LooseCode;
import dev.badak.node.resolve.Disk;
import dev.badak.node.resolve.FileNames;
import dev.badak.node.resolve.ModuleUrls;
import dev.badak.node.worker.Brief;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a file, the code of {@code -e}, standard input, the tests or the REPL, as Node does. */
final class NodeProgram implements Runnable {
  private static final int UNSETTLED_AWAIT = 13;

  private final Host host;
  private final Realm realm;
  private final Flags flags;
  private final List<String> operands;
  private final Loader loader;

  /** The value of code that came from no file. */
  private @Nullable Object result;

  NodeProgram(Host host, CommandLine line) {
    this.host = host;
    this.realm = host.engine.realm();
    this.flags = line.flags;
    this.operands = line.operands;
    this.loader = Loader.attach(host);
  }

  @Override
  public void run() {
    prepare();
    String code = flags.last(Flag.EVAL);
    boolean hasFile = code == null && !operands.isEmpty() && !operands.getFirst().equals("-");
    if (hasFile && !flags.isOn(Flag.TEST)) {
      host.argv.set(0, loader.absolute(operands.getFirst()));
    }
    preload();
    if (flags.isOn(Flag.TEST)) {
      call("internal/test/cli", "main", JsArray.copyOf(realm, operands));
    } else if (hasFile && flags.isOn(Flag.CHECK)) {
      loader.check(operands.getFirst());
    } else if (hasFile) {
      loader.commonJs().runMain(host.argv.getFirst());
    } else if (flags.isOn(Flag.INTERACTIVE)
        || (code == null && operands.isEmpty() && hasTerminal())) {
      afterImports(() -> startRepl(code));
    } else if (code != null) {
      runLoose("[eval]", code);
    } else if (flags.isOn(Flag.CHECK)) {
      loader.wrappers().check("[stdin]", readInput(), flags.last(Flag.INPUT_TYPE));
    } else {
      runLoose("[stdin]", readInput());
    }
  }

  /** Takes the place of {@link #run} in a worker thread. */
  void runAsWorker(Brief brief) {
    prepare();
    host.argv.clear();
    host.argv.addAll(brief.argv());
    preload();
    if (brief.kind() == Brief.Kind.FILE) {
      loader.commonJs().runMain(brief.entry());
    } else if (brief.kind() == Brief.Kind.URL) {
      loader.esModules().entry.runUrl(brief.entry());
    } else {
      runLoose("[worker eval]", brief.entry());
    }
  }

  private void preload() {
    if (flags.isOn(Flag.ENABLE_SOURCE_MAPS)) {
      call("internal/module/source_maps", "enableEverywhere", true);
    }
    if (!flags.all(Flag.REQUIRE).isEmpty()) {
      loader.commonJs().preload(flags.all(Flag.REQUIRE));
    }
  }

  /** What is left to do when the loop has ended. */
  void conclude() {
    if (result != null && flags.isOn(Flag.PRINT)) {
      host.stdout.write(Format.format(realm, result) + "\n");
    }
    if (loader.isEntryPending() && host.lifecycle.exitCode == null) {
      host.lifecycle.exitCode = UNSETTLED_AWAIT;
      if (flags.isOn(Flag.WARNINGS)) {
        host.stderr.write(loader.esModules().entry.describeStalls());
      }
    }
  }

  private void prepare() {
    host.trackRejections();
    Waits.attach(host, /* keepLoopAlive= */ false);
    new Globals(realm.global, host.parts).install();
    host.argv.addAll(operands);
    if (host.invocation.environment().containsKey("NODE_CHANNEL_FD")) {
      // The parent expects answers, even from a program that never looks at its channel.
      host.parts.get("process");
    }
    realm.allowsEval = !flags.isOn(Flag.NO_EVAL);

    if (flags.isOn(Flag.EXPOSE_GC)) {
      ExposedGcTable.install(realm, realm.global);
    }
    String limit = flags.last(Flag.STACK_TRACE_LIMIT);
    if (limit != null) {
      Object count = Numbers.box(Conversions.toNumber(limit));
      Access.set(realm.intrinsic(Intrinsic.ERROR), "stackTraceLimit", count);
    }
  }

  private void runLoose(String name, String code) {
    if (Formats.MODULE.equals(flags.last(Flag.INPUT_TYPE))) {
      runAsModule(code);
    } else if (flags.all(Flag.IMPORT).isEmpty() && flags.all(Flag.LOADER).isEmpty()) {
      runAsScript(name, code);
    } else {
      afterImports(() -> runAsScript(name, code));
    }
  }

  private void runAsScript(String name, String code) {
    LooseCode loose = new LooseCode(loader, name);
    Program script;
    try {
      script = host.engine.parseScript(realm, new Source(name, code));
    } catch (JsException failure) {
      if (flags.last(Flag.INPUT_TYPE) != null
          || !loader.wrappers().revealsModule(failure, name, code)) {
        throw failure;
      }
      runAsModule(code);
      return;
    }
    loose.exposeModules(realm.global);
    loose.exposeWrapper(realm.global);
    result = host.engine.evaluate(realm, script);
  }

  private void runAsModule(String code) {
    if (flags.isOn(Flag.PRINT)) {
      throw NodeErrors.error("ERR_EVAL_ESM_CANNOT_PRINT", "--print cannot be used with ESM input");
    }
    new LooseCode(loader, "[eval]").exposeBuiltins(realm.global);
    String directory = ModuleUrls.fromPath(loader.absolute("."));
    loader.esModules().entry.runText(FileNames.child(directory, "[eval1]"), code);
  }

  private void startRepl(@Nullable String code) {
    call("internal/repl/main", "start");
    if (code != null) {
      runAsScript("[eval]", code);
    }
  }

  private void afterImports(Runnable main) {
    loader.esModules().entry.runAfterPreloads(main);
  }

  private boolean hasTerminal() {
    return !flags.isOn(Flag.CHECK) && toBoolean(call("tty", "isatty", 0));
  }

  private String readInput() {
    try {
      return Disk.textOf(host.invocation.stdin().readAllBytes());
    } catch (IOException failure) {
      throw new JsException(Errno.of(failure).toError(realm, "read", null));
    }
  }

  private Object call(String part, String function, Object... arguments) {
    return Access.invoke(realm, host.parts.get(part), function, arguments);
  }
}
