package dev.badak.stdlib.atomics;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.buffer.SharedMemory;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.option.Options;
import dev.badak.stdlib.StandardLibrary;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a host sees of waiting, which no script can check. */
class WaitTest {
  private final Agent agent = new Agent(Options.DEFAULTS, new StandardLibrary());
  private final @Nullable Agent outer = agent.enter();
  private final SharedMemory memory = new SharedMemory(4, JsArrayBuffer.FIXED);

  @AfterEach
  void leave() {
    Agent.leave(outer);
  }

  @Test
  void terminationEndsAnEndlessWaitAndRemovesTheWaiter() {
    agent.interrupts.terminate("enough");
    assertThatThrownBy(endlessWait()::block).isInstanceOf(Termination.class);
    assertThat(memory.waiters.wake(0, 1)).isZero();
  }

  @Test
  void interruptingTheThreadEndsTheScript() {
    Wait wait = endlessWait();
    Thread.currentThread().interrupt();
    assertThatThrownBy(wait::block).isInstanceOf(Termination.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  private Wait endlessWait() {
    Realm realm = agent.realm;
    JsArrayBuffer buffer =
        new JsArrayBuffer(realm.intrinsic(Intrinsic.SHARED_ARRAY_BUFFER_PROTOTYPE), memory);
    JsTypedArray array =
        new JsTypedArray(
            realm.intrinsic(Intrinsic.INT32_ARRAY_PROTOTYPE), ElementType.INT32, buffer, 0, 1);
    return new Wait(realm, array, 0, 0, UNDEFINED);
  }
}
