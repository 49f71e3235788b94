/*---
description: The heritage and keys of a class in sloppy code are strict
features: [class]
flags: [noStrict]
---*/
assert.throws(ReferenceError, () => class { [(undeclared = 1)]() {} });
assert.throws(TypeError, () => class extends (Object.freeze({}).x = Object) {});
