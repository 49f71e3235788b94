/*---
description: A strict directive cannot follow a default
features: [default-parameters]
negative:
  phase: parse
  type: SyntaxError
---*/
$DONOTEVALUATE();
function f(a = 1) {
  'use strict';
}
