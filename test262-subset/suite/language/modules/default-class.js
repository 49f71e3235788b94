/*---
description: An anonymous default class is not hoisted, and has its name while it is set up
features: [class-static-fields-public]
flags: [module]
---*/
import self from './default-class.js';
assert.throws(ReferenceError, () => self);
export default class { static seen = this.name; }
assert.sameValue(self.seen, 'default');
