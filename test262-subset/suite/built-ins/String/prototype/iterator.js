/*---
esid: sec-string.prototype-%symbol.iterator%
description: Iteration yields pairs whole and lone surrogates alone
includes: [compareArray.js]
features: [Symbol.iterator]
---*/

assert.compareArray([...'\udc00\ud800\ud800\udc00a'], ['\udc00', '\ud800', '\ud800\udc00', 'a']);
assert.compareArray([...String.prototype[Symbol.iterator].call(12)], ['1', '2']);
