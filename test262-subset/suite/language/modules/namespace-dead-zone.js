/*---
description: A namespace has an uninitialised export but cannot describe it
flags: [module]
---*/
import * as self from './namespace-dead-zone.js';
assert('late' in self);
assert.throws(ReferenceError, () => self.late);
assert.throws(ReferenceError, () => Object.keys(self));
export let late = 1;
assert.sameValue(self.late, 1);
