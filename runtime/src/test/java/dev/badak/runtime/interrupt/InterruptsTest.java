package dev.badak.runtime.interrupt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InterruptsTest {
  private final Interrupts interrupts = new Interrupts();
  private final List<String> log = new ArrayList<>();

  @Test
  void actionsRunOnceAndInOrderAtTheNextPoll() {
    interrupts.request(() -> log.add("first"));
    interrupts.request(() -> log.add("second"));
    assertThat(log).isEmpty();

    interrupts.poll();
    interrupts.poll();

    assertThat(log).containsExactly("first", "second");
  }

  @Test
  void aTerminationIsThrownOnceAndLosesNoLaterAction() {
    interrupts.terminate("enough");
    interrupts.request(() -> log.add("later"));

    assertThatThrownBy(interrupts::poll).isInstanceOf(Termination.class).hasMessage("enough");
    interrupts.poll();

    assertThat(log).containsExactly("later");
  }

  @Test
  void clearingForgetsUnservedRequests() {
    PollSite site = interrupts.site();
    interrupts.request(() -> log.add("stale"));

    interrupts.clear();
    interrupts.poll();
    site.poll();

    assertThat(log).isEmpty();
  }

  @Test
  void aSiteSeesARequestThatIsOlderThanItself() {
    interrupts.request(() -> log.add("early"));

    interrupts.site().poll();

    assertThat(log).containsExactly("early");
  }

  @Test
  void anotherThreadStopsALoopThatOnlyPollsTheSite() throws InterruptedException {
    PollSite site = interrupts.site();
    Thread stopper = Thread.ofPlatform().start(() -> interrupts.terminate("stopped"));

    assertThatThrownBy(
            () -> {
              while (true) {
                site.poll();
              }
            })
        .hasMessage("stopped");
    stopper.join();
  }
}
