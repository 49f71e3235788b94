/*---
description: A call through a namespace sees the current export, and has the namespace as this
flags: [module]
---*/
import * as self from './namespace-member-calls.js';
export let run = function () { return this; };
const call = () => self.run();
assert.sameValue(call(), self);
run = () => 'replaced';
assert.sameValue(call(), 'replaced');
assert.sameValue(self.absent?.(), undefined);
assert.throws(TypeError, () => self.run++);
