/*---
description: An anonymous default function is hoisted and named default
flags: [module]
---*/
import self from './default-function.js';
assert.compareArray([self.name, self()], ['default', 1]);
export default function () { return 1; }
