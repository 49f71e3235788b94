package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.promise.JsPromise;

/** The code of the function that is one form of one operation. */
final class OperationCode extends Code {
  private final Operation operation;
  private final Form form;
  private boolean hasRun;

  private OperationCode(Operation operation, Form form) {
    this.operation = operation;
    this.form = form;
  }

  static JsFunction function(Realm realm, Operation operation, Form form) {
    String name = form == Form.BLOCKING ? operation.key + "Sync" : operation.key;
    int length = operation.most + (form == Form.CALLBACK ? 1 : 0);
    return new BuiltinFunction(realm, new OperationCode(operation, form), name, length, false);
  }

  @Override
  public Object callN(JsFunction callee, Object self, Object[] values) {
    // Only the first call loads many classes, and proving room for that takes microseconds.
    if (hasRun) {
      StackRoom.ensure();
    } else {
      StackRoom.ensureAmple();
      hasRun = true;
    }
    Realm realm = callee.realm;
    return switch (form) {
      case BLOCKING -> block(new Arguments(realm, form, values, values.length));
      case CALLBACK -> callBack(realm, values);
      case PROMISE -> promise(new Arguments(realm, form, values, values.length));
    };
  }

  private Object block(Arguments arguments) {
    Request<?> request = operation.prepare(arguments);
    return request instanceof WriteFile write && write.flushes
        ? write.inScript(arguments, "writeAndFlushSync", UNDEFINED)
        : request.runNow(arguments.realm);
  }

  /** The callback moves up when optional arguments are left out. */
  private Object callBack(Realm realm, Object[] values) {
    int last = Math.min(operation.most, values.length - 1);
    int index = last;
    while (index >= operation.required && !(values[index] instanceof JsFunction)) {
      index--;
    }
    boolean isFound = index >= operation.required;
    Arguments arguments = new Arguments(realm, form, values, isFound ? index : values.length);
    Request<?> request = operation.prepare(arguments);
    Object given = arg(values, isFound ? index : Math.max(last, operation.required));
    JsFunction callback =
        given == UNDEFINED && operation == Operation.CLOSE
            ? FsModuleTable.throwIfError(realm)
            : NodeErrors.requireFunction("cb", given);
    if (request instanceof WriteFile write && write.flushes) {
      write.inScript(arguments, "writeAndFlush", callback);
    } else {
      request.runWithCallback(realm, callback);
    }
    return UNDEFINED;
  }

  /** Faults in the arguments reject the promise too. */
  private Object promise(Arguments arguments) {
    Realm realm = arguments.realm;
    JsPromise promise = JsPromise.create(realm);
    try {
      boolean isWrite = operation == Operation.WRITE_FILE || operation == Operation.APPEND_FILE;
      if ((isWrite || operation == Operation.READ_FILE) && FsBinding.isHandle(arguments.get(0))) {
        return Access.invoke(
            realm, arguments.get(0), operation.key, arguments.get(1), arguments.get(2));
      }
      Request<?> request = operation.prepare(arguments);
      if (request instanceof WriteFile write && write.isIterating) {
        return write.inScript(arguments, "writeEach", UNDEFINED);
      }
      request.runForPromise(realm, promise);
    } catch (JsException | StackOverflowError thrown) {
      promise.reject(Errors.caught(thrown));
    }
    return promise;
  }
}
