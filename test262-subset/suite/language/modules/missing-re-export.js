/*---
description: A re-export of nothing fails although no one imports it
flags: [module]
negative:
  phase: resolution
  type: SyntaxError
---*/
$DONOTEVALUATE();
export { absent } from './counter_FIXTURE.js';
