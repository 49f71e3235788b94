/*---
description: Functions without source text have the native form, and other values have none
features: [Proxy]
---*/

const { toString } = Function.prototype;
assert.sameValue(toString.call(Math.abs), 'function abs() { [native code] }');
assert.sameValue(toString.call(function named() {}.bind()), 'function () { [native code] }');
assert.sameValue(toString.call(new Proxy(() => 1, {})), 'function () { [native code] }');
assert.throws(TypeError, () => toString.call(new Proxy({}, {})));
