/*---
description: A bad executor is reported before new.target's prototype is read
features: [Promise]
---*/

const newTarget = Object.defineProperty(function () {}.bind(), 'prototype', { get() { throw new Test262Error(); } });
assert.throws(TypeError, () => Reflect.construct(Promise, [1], newTarget));
assert.throws(Test262Error, () => Reflect.construct(Promise, [() => {}], newTarget));
assert.throws(TypeError, () => Promise(() => {}));
