package dev.badak.differential.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
  @Test
  void keepsWhatFailsAndLittleElse() {
    Grammar grammar = new Grammar();
    Predicate<String> fails = text -> text.contains("Math.imul(") && text.contains("finally");
    Fragment program =
        LongStream.range(1, 1000)
            .mapToObj(grammar::generate)
            .filter(candidate -> fails.test(candidate.toString()))
            .findFirst()
            .orElseThrow();
    String shrunk = Shrinker.shrink(program, fails).toString();
    int skeleton = Shrinker.shrink(program, _ -> true).toString().length();
    assertThat(shrunk)
        .containsOnlyOnce("Math.imul(")
        .containsOnlyOnce("finally")
        .hasSizeLessThan(skeleton + (program.toString().length() - skeleton) / 4);
  }
}
