/*---
description: Importing a name that two stars supply fails before anything runs
flags: [module]
negative:
  phase: resolution
  type: SyntaxError
---*/
$DONOTEVALUATE();
import { side } from './both_FIXTURE.js';
