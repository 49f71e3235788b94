package dev.badak.stdlib.atomics;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.buffer.SharedMemory;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-atomics-object */
public final class AtomicsObject implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject atomics) {
    AtomicsObjectTable.install(realm, atomics);
    Family.putTag(atomics, "Atomics");
  }

  @Builtin(name = "load", length = 2)
  static Object load(Realm realm, Object self, Object array, Object index) {
    AtomicCell cell = AtomicCell.of(array, index);
    return cell.array().type.decode(cell.load());
  }

  /** Returns the value as an integer, not as narrowed for the element. */
  @Builtin(name = "store", length = 3)
  static Object store(Realm realm, Object self, Object array, Object index, Object value) {
    AtomicCell cell = AtomicCell.of(array, index);
    Object integer =
        cell.array().type.isBigInt()
            ? Conversions.toBigInt(value)
            : Numbers.box(Conversions.toIntegerOrInfinity(value));
    cell.update(AtomicCell.Update.REPLACE, integer);
    return integer;
  }

  @Builtin(name = "add", length = 3)
  static Object add(Realm realm, Object self, Object array, Object index, Object value) {
    return AtomicCell.of(array, index).update(AtomicCell.Update.ADD, value);
  }

  @Builtin(name = "sub", length = 3)
  static Object sub(Realm realm, Object self, Object array, Object index, Object value) {
    return AtomicCell.of(array, index).update(AtomicCell.Update.SUBTRACT, value);
  }

  @Builtin(name = "and", length = 3)
  static Object and(Realm realm, Object self, Object array, Object index, Object value) {
    return AtomicCell.of(array, index).update(AtomicCell.Update.AND, value);
  }

  @Builtin(name = "or", length = 3)
  static Object or(Realm realm, Object self, Object array, Object index, Object value) {
    return AtomicCell.of(array, index).update(AtomicCell.Update.OR, value);
  }

  @Builtin(name = "xor", length = 3)
  static Object xor(Realm realm, Object self, Object array, Object index, Object value) {
    return AtomicCell.of(array, index).update(AtomicCell.Update.XOR, value);
  }

  @Builtin(name = "exchange", length = 3)
  static Object exchange(Realm realm, Object self, Object array, Object index, Object value) {
    return AtomicCell.of(array, index).update(AtomicCell.Update.REPLACE, value);
  }

  @Builtin(name = "compareExchange", length = 4)
  static Object compareExchange(
      Realm realm, Object self, Object array, Object index, Object expected, Object replacement) {
    return AtomicCell.of(array, index).compareExchange(expected, replacement);
  }

  @Builtin(name = "isLockFree", length = 1, pure = true)
  static boolean isLockFree(Realm realm, Object self, Object size) {
    double bytes = Conversions.toIntegerOrInfinity(size);
    return bytes == 1 || bytes == 2 || bytes == 4 || bytes == 8;
  }

  @Builtin(name = "wait", length = 4)
  static String waitBlocking(
      Realm realm, Object self, Object array, Object index, Object value, Object timeout) {
    return new Wait(realm, array, index, value, timeout).block();
  }

  @Builtin(name = "waitAsync", length = 4)
  static JsObject waitAsync(
      Realm realm, Object self, Object array, Object index, Object value, Object timeout) {
    Object outcome = new Wait(realm, array, index, value, timeout).start();
    JsObject result = realm.newObject();
    result.put("async", outcome instanceof JsObject);
    result.put("value", outcome);
    return result;
  }

  /** ECMA-262 #sec-atomics.notify */
  @Builtin(name = "notify", length = 3)
  static int notifyWaiters(Realm realm, Object self, Object array, Object index, Object count) {
    AtomicCell cell = AtomicCell.waitable(array, index, false);
    int limit =
        count == UNDEFINED ? Integer.MAX_VALUE : (int) Conversions.toIntegerOrInfinity(count);
    SharedMemory memory = cell.array().buffer.shared;
    return memory == null ? 0 : memory.waiters.wake(cell.byteIndex(), limit);
  }

  @Builtin(name = "pause")
  static void pause(Realm realm, Object self, Object iteration) {
    if (iteration != UNDEFINED && !Numbers.isIntegral(iteration)) {
      throw Errors.typeError("Atomics.pause: the argument must be undefined or an integer");
    }
    Thread.onSpinWait();
  }
}
