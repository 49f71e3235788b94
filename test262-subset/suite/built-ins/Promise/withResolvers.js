/*---
description: withResolvers uses its receiver, and gives two nameless functions
features: [promise-with-resolvers]
includes: [isConstructor.js]
---*/

class Sub extends Promise {}
const result = Sub.withResolvers();
assert.compareArray(Object.keys(result), ['promise', 'resolve', 'reject']);
assert.sameValue(result.promise instanceof Sub, true);
assert.compareArray([result.resolve.name, result.reject.length, isConstructor(result.resolve)], ['', 1, false]);
