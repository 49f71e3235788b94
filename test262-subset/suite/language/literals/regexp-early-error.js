/*---
description: A bad pattern is rejected although it never runs
negative:
  phase: parse
  type: SyntaxError
---*/
$DONOTEVALUATE();
function never() {
  return /(?<a>.)(?<a>.)/;
}
