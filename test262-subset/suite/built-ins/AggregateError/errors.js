/*---
description: The errors are copied from any iterable into a hidden array
features: [AggregateError]
includes: [propertyHelper.js]
---*/

const source = [1, 2];
const error = new AggregateError(source);
assert.notSameValue(error.errors, source);
assert.compareArray(AggregateError(new Set('aab')).errors, ['a', 'b']);
verifyProperty(error, 'errors', { writable: true, enumerable: false, configurable: true });
assert.throws(TypeError, () => new AggregateError());
