package dev.badak.node.host;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import org.jspecify.annotations.Nullable;

/**
 * How a program ends, and the events of {@code process} that tell it so. Until a script has touched
 * {@code process} nothing can be listening, so none of this loads it.
 */
public final class Lifecycle {
  private static final int NO_ERROR_HANDLER = 6;
  private static final int ERROR_HANDLER_FAILED = 7;

  /** Null until it is made. */
  public @Nullable JsObject process;

  /** Whether anything has looked for a method that {@code process} has as an emitter. */
  public boolean mayHaveListeners;

  /** What the program has asked to exit with. */
  public @Nullable Integer exitCode;

  /** Whether {@code exit} has been emitted. */
  public boolean isExiting;

  /** The CommonJS module that the program began with; null if it did not. */
  public @Nullable JsObject mainModule;

  Lifecycle() {}

  /** Gives {@code process} its {@code mainModule}, if both exist by now. */
  public void publishMainModule() {
    if (process != null && mainModule != null) {
      process.put("mainModule", mainModule);
    } else if (process != null) {
      process.delete("mainModule");
    }
  }

  public int status() {
    return code() & 0xFF;
  }

  public int code() {
    return exitCode == null ? 0 : exitCode;
  }

  /** Calls whatever {@code process.emit} now is. Returns whether anything listened. */
  public boolean emit(Object... eventAndArguments) {
    return process != null
        && mayHaveListeners
        && process.get("emit") instanceof JsFunction emit
        && Conversions.toBoolean(emit.apply(process, eventAndArguments));
  }

  /** Emits {@code exit}, unless that has been done. */
  public void announceExit() {
    if (!isExiting) {
      isExiting = true;
      emit("exit", code());
    }
  }

  Runnable beforeExit() {
    return new Announcement(false);
  }

  Runnable exit() {
    return new Announcement(true);
  }

  /** Returns only if the program deals with the error, and otherwise throws {@link Fatal}. */
  public void uncaught(Object error) {
    uncaught(error, false);
  }

  /** Packages replace {@code process._fatalException}, so the events are emitted through it. */
  public void uncaught(Object error, boolean isRejection) {
    if (process == null) {
      throw new Fatal(error, Exit.FAILURE);
    }
    Object isHandled;
    try {
      if (!(process.get("_fatalException") instanceof JsFunction handler)) {
        throw new Fatal(error, NO_ERROR_HANDLER);
      }
      isHandled = handler.call(process, error, isRejection);
    } catch (JsException | StackOverflowError another) {
      throw new Fatal(Errors.caught(another), ERROR_HANDLER_FAILED);
    }
    if (isHandled.equals(false)) {
      throw new Fatal(error, exitCode == null ? Exit.FAILURE : status());
    }
  }

  private final class Announcement implements Runnable {
    private final boolean isFinal;

    Announcement(boolean isFinal) {
      this.isFinal = isFinal;
    }

    @Override
    public void run() {
      if (isFinal) {
        announceExit();
      } else {
        emit("beforeExit", code());
      }
    }
  }
}
