package dev.badak.stdlib.promise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.object.Agent;
import dev.badak.runtime.option.Options;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.RejectionTracker;
import dev.badak.stdlib.StandardLibrary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Promises as Java code uses them, which no script can check. */
class HostPromiseTest {
  private final Agent agent = new Agent(Options.DEFAULTS, new StandardLibrary());
  private final @Nullable Agent outer = agent.enter();
  private final List<String> log = new ArrayList<>();

  HostPromiseTest() {
    agent.attach(
        RejectionTracker.class,
        new RejectionTracker() {
          @Override
          public void rejected(JsPromise promise) {
            log.add("unhandled " + promise.result());
          }

          @Override
          public void handled(JsPromise promise) {
            log.add("handled " + promise.result());
          }
        });
  }

  @AfterEach
  void leave() {
    Agent.leave(outer);
  }

  @Test
  void callsBackOnlyInAJob() {
    watch(JsPromise.resolved(agent.realm, "value"));
    assertThat(log).isEmpty();
    agent.runJobs();
    assertThat(log).containsExactly("fulfilled value");
  }

  @Test
  void ignoresRejectionWhileFollowingAnotherPromise() {
    JsPromise leader = JsPromise.create(agent.realm);
    JsPromise follower = JsPromise.create(agent.realm);
    follower.resolve(leader);
    follower.reject("too late");
    agent.runJobs();
    assertThat(follower.state()).isEqualTo(JsPromise.State.PENDING);
    leader.resolve("value");
    agent.runJobs();
    assertThat(follower.result()).isEqualTo("value");
  }

  @Test
  void reportsOnlyTheFirstLateHandler() {
    JsPromise promise = JsPromise.create(agent.realm);
    promise.reject("reason");
    watch(promise);
    watch(promise);
    assertThat(log).containsExactly("unhandled reason", "handled reason");
  }

  @Test
  void reportsOnlyTheEndOfAChain() {
    JsPromise leader = JsPromise.create(agent.realm);
    JsPromise.create(agent.realm).resolve(leader);
    agent.runJobs();
    leader.reject("reason");
    assertThat(log).isEmpty();
    agent.runJobs();
    assertThat(log).containsExactly("unhandled reason");
  }

  private void watch(JsPromise promise) {
    promise.whenSettled(
        value -> log.add("fulfilled " + value), reason -> log.add("rejected " + reason));
  }
}
