package dev.badak.node.report;

import dev.badak.runtime.event.EngineEvent.Optimized;
import java.util.List;

/** The engine's terse reasons, in plain words. */
final class Explanations {
  private Explanations() {}

  static String ofCompilation(Optimized event) {
    String why =
        switch (event.reason()) {
          case "hot function" -> "It had been run often.";
          case "hot loop" -> "The loop was still running, and went on in the new code.";
          case "deoptimized too often" -> "The code before it had failed its checks too often.";
          default -> "The reason was “" + event.reason() + "”.";
        };
    List<String> inlined = event.inlined().stream().map(Words::name).toList();
    return "%s %s bytes in %s%s."
        .formatted(
            why,
            Words.count(event.bytecodeSize()),
            Words.time(event.milliseconds()),
            inlined.isEmpty() ? "" : ", with " + Words.list(inlined) + " inlined");
  }

  static String ofCache(CacheSite site) {
    return "This %s of %s %s"
        .formatted(
            site.noun(),
            Words.code(site.key()),
            switch (site.state()) {
              case "monomorphic" -> "has met one shape, so one comparison finds the property.";
              case "polymorphic" -> "has met a few shapes, and compares with each in turn.";
              default -> "met too many shapes to remember, so it searches a table every time.";
            });
  }

  /** For a failed check, discarded code, or a function that cannot be compiled. */
  static String ofReason(String reason) {
    return switch (reason) {
      case "code not reached before", "no feedback" ->
          "This code had never run, so the compiler had left it out.";
      case "wrong shape" -> "An object came here with a hidden class that this place had not met.";
      case "wrong call target", "wrong constructor", "wrong new.target" ->
          "The code was built for one function here, and another came.";
      case "wrong key" -> "The computed key had always been the same, until now.";
      case "int overflow" -> "Results had always fitted in 32 bits, and this one did not.";
      case "BigInt too large" -> "The arithmetic was compiled for BigInts of fewer bits.";
      case "division by zero" -> "A BigInt was divided by zero, which throws.";
      case "negative zero" -> "Integer arithmetic gave -0, which no integer can hold.";
      case "negative operand" -> "The arithmetic was compiled for numbers that are not negative.";
      case "not an int" -> "Only 32-bit integers had come here, and this value was not one.";
      case "loop variable is not a number" -> "A variable of the loop had held only numbers.";
      case "out of bounds" -> "An index was outside the elements, as it had never been here.";
      case "hole" -> "An array had no element at this index, as had never happened here.";
      case "wrong kind of element" ->
          "Arrays keep integers, fractions and other values in different stores, and another kind"
              + " came.";
      case "wrong typed array or index" -> "Another kind of typed array came, or a bad index.";
      case "exotic object" -> "A proxy or another special object came where only plain ones had.";
      case "arguments object in use" -> "The code had done without making `arguments`.";
      case "variable not initialized" ->
          "A `let`, `const` or class was used before its declaration.";
      case "invalid array length", "huge array", "string too long" ->
          "A length was outside what the fast path allows.";
      case "code invalidated" -> "Something that the code relied on changed while it was running.";
      case "argument of another kind" ->
          "It took its arguments unchecked, and was called with another kind of value.";
      case "constant property changed" ->
          "A property or global that had never changed was built in as a constant, and then"
              + " changed.";
      case "field representation widened" ->
          "A property that had held only integers, or only numbers, was given something else.";
      case "an object left a stable shape" ->
          "An object gained or lost a property, as none of its hidden class had before.";
      case "element kind widened" ->
          "An array was given a kind of value that its store cannot hold.";
      case "a second closure was made" ->
          "While a function had one closure, its captured variables were built in as constants.";
      case "prototype chain changed" -> "An object's prototype was replaced.";
      case "most other code has died" ->
          "The program keeps making new functions, so old code is cleared out now and then.";
      case "too large" -> "It is too large for the JVM's methods, even in parts.";
      case "fault in the compiler" -> "The compiler failed on it, which is a bug in Badak.";
      case "requested", "forced by stress mode" -> "A test asked for this.";
      default -> ofOtherReason(reason);
    };
  }

  private static String ofOtherReason(String reason) {
    if (reason.startsWith("not ")) {
      return "Every value here had been "
          + reason.substring("not ".length())
          + ", and this one was not.";
    }
    return reason.startsWith("property '")
        ? "Compiled code takes it for granted where an inherited or global property is."
        : "The code relied on this never happening.";
  }
}
