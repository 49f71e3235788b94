/*---
description: An import follows its variable, but a default expression is a snapshot
flags: [module]
---*/
import initial, { count, bump } from './counter_FIXTURE.js';
bump();
assert.compareArray([count, initial], [1, 0]);
assert.throws(TypeError, () => (count = 5));
assert.sameValue((() => eval('count'))(), 1);
