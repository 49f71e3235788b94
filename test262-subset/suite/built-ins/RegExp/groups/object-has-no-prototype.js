/*---
esid: sec-regexpbuiltinexec
description: The groups object has no prototype and lists unmatched groups too
includes: [compareArray.js]
features: [regexp-named-groups]
---*/

const { groups } = /(?<z>a)(?<__proto__>b)(?<c>c)?/.exec('ab');
assert.sameValue(Object.getPrototypeOf(groups), null);
assert.compareArray(Object.keys(groups), ['z', '__proto__', 'c']);
assert.compareArray(Object.values(groups), ['a', 'b', undefined]);
