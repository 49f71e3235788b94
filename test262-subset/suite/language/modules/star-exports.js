/*---
description: A star drops default and clashing names, but keeps a binding that is reached twice
flags: [module]
---*/
import * as both from './both_FIXTURE.js';
assert.compareArray(Object.keys(both), ['log']);
