/*---
description: A subclass of Object gets a fresh instance whatever it passes to super
features: [class]
---*/

class Sub extends Object {}
const argument = { marked: true };
const instance = new Sub(argument);
assert.notSameValue(instance, argument);
assert.sameValue(Object.getPrototypeOf(instance), Sub.prototype);
assert.sameValue(instance.marked, undefined);
