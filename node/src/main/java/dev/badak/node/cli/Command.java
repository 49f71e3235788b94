package dev.badak.node.cli;

import dev.badak.embed.Engine;
import dev.badak.node.api.NodeApi;
import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Fatal;
import dev.badak.node.host.Host;
import dev.badak.node.host.Invocation;
import dev.badak.node.host.Output;
import dev.badak.node.worker.Programs;
import dev.badak.node.worker.WorkerThread;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of the command. Many may run at once in one JVM. */
public final class Command implements Thread.UncaughtExceptionHandler, Programs {
  /** Room for some 30,000 interpreted calls, and small enough that endless recursion ends soon. */
  private static final long STACK_BYTES = 32L << 20;

  private static final int RESERVE_BYTES = 600 << 10;

  /** Given up to report a full heap, which the JVM's hold on compiled code can keep full. */
  private final List<byte[]> reserve = new ArrayList<>(List.of(new byte[RESERVE_BYTES]));

  private final Invocation invocation;
  private volatile boolean showsJavaStack;
  private volatile int status;
  private volatile @Nullable Throwable fault;

  public Command(Invocation invocation) {
    this.invocation = invocation;
  }

  /** Runs the command on a thread of its own, and returns its exit status. */
  public int execute() throws InterruptedException {
    Thread thread = new JavaScriptThread();
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler(this);
    thread.start();
    thread.join();
    Throwable failure = fault;
    if (failure == null) {
      return status;
    }
    reserve.clear();
    awaitMemory();
    complain(Failures.ofJava(failure, showsJavaStack));
    return failure instanceof OutOfMemoryError ? Exit.OUT_OF_MEMORY : Exit.INTERNAL_ERROR;
  }

  /**
   * Only notes the fault, since the heap may be full. A background thread that ran out of memory
   * has lost no more than a compilation, so whether that is fatal is left to the script's thread.
   */
  @Override
  public void uncaughtException(Thread thread, Throwable uncaught) {
    if (thread instanceof JavaScriptThread || !(uncaught instanceof OutOfMemoryError)) {
      fault = uncaught;
    }
  }

  @Override
  public Consumer<WorkerThread> prepare(Realm parent, Invocation flags) {
    return new WorkerProgram(parent, flags);
  }

  /** A compilation that is still in progress may take the reserve for a moment. */
  private void awaitMemory() throws InterruptedException {
    for (int attempt = 0; attempt < 20; attempt++) {
      try {
        reserve.add(new byte[RESERVE_BYTES / 2]);
        reserve.clear();
        return;
      } catch (OutOfMemoryError stillFull) {
        Thread.sleep(50);
      }
    }
  }

  private int run() {
    try {
      Invocation actual = invocation;
      CommandLine line = new CommandLine(actual);
      if (line.flags.last(Flag.ENV_FILE) != null
          || line.flags.last(Flag.ENV_FILE_IF_EXISTS) != null) {
        actual = EnvironmentFiles.applyTo(invocation, line.flags);
        line = new CommandLine(actual);
      }
      showsJavaStack = line.flags.isOn(Flag.JAVA_STACK);
      String notice = line.notice();
      if (notice != null) {
        new Output(invocation.stdout()).write(notice);
        return 0;
      }
      return runEngine(actual, line);
    } catch (Exit exit) {
      if (exit.complaint() != null) {
        complain("badak: " + exit.complaint());
      }
      return exit.status();
    }
  }

  private int runEngine(Invocation actual, CommandLine line) {
    try (Engine engine = new Engine(actual.localize(line.options));
        Host host = Host.attach(engine, actual, new NodeApi(engine));
        Watching _ = line.isWatched() ? new Watching(host, line, 0) : null) {
      engine.agent().attach(Flags.class, line.flags);
      engine.agent().attach(Programs.class, this);

      try {
        if (line.flags.isOn(Flag.SCRIPT)) {
          Shell.run(host, line);
          return 0;
        }
        return runProgram(host, line);
      } catch (Fatal fatal) {
        complain(Failures.ofScript(engine.realm(), fatal.thrown()));
        return fatal.status();
      } catch (JsException | StackOverflowError thrown) {
        complain(Failures.ofScript(engine.realm(), Errors.caught(thrown)));
        return Exit.FAILURE;
      }
    }
  }

  private static int runProgram(Host host, CommandLine line) {
    try {
      NodeProgram program = new NodeProgram(host, line);
      host.enter(program);
      host.runToEnd();
      program.conclude();
      return host.finish();
    } catch (Exit exit) {
      // The output has failed, unless this is process.exit, and the program may have to clean up.
      host.lifecycle.announceExit();
      throw exit;
    }
  }

  private void complain(String message) {
    try {
      new Output(invocation.stderr()).write(message + "\n");
    } catch (Exit unwritable) {
      // With standard error gone, the exit status is all that can tell of the failure.
    }
  }

  private final class JavaScriptThread extends Thread {
    JavaScriptThread() {
      super(null, null, "badak-js", STACK_BYTES);
    }

    @Override
    public void run() {
      status = Command.this.run();
    }
  }
}
