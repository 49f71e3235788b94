package dev.badak.runtime.object;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AgentTest extends InsideAnAgent {
  private final List<String> log = new ArrayList<>();

  @Test
  void aJobQueuedByAJobGoesLast() {
    agent.enqueueJob(() -> agent.enqueueJob(() -> log.add("nested")));
    agent.enqueueJob(() -> log.add("second"));

    agent.runJobs();

    assertThat(log).containsExactly("second", "nested");
  }

  @Test
  void aJobThatThrowsLeavesTheRestQueued() {
    agent.enqueueJob(
        () -> {
          throw Errors.typeError("from a job");
        });
    agent.enqueueJob(() -> log.add("later"));

    assertThatThrownBy(agent::runJobs).hasMessageContaining("from a job");
    assertThat(log).isEmpty();
    agent.runJobs();
    assertThat(log).containsExactly("later");
  }

  @Test
  void jobsQueuedAfterTheLastJobStillRun() {
    agent.setAfterJobs(
        () -> {
          if (log.isEmpty()) {
            agent.enqueueJob(() -> log.add("clean-up"));
          }
        });

    agent.runJobs();

    assertThat(log).containsExactly("clean-up");
  }

  @Test
  void realmsShareNoIntrinsics() {
    assertThat(agent.singleRealm.holds()).isTrue();

    Realm other = agent.createRealm();

    assertThat(agent.singleRealm.holds()).isFalse();
    assertThat(other.global.get("Array"))
        .isSameAs(other.intrinsic(Intrinsic.ARRAY))
        .isNotSameAs(realm.global.get("Array"));
  }
}
