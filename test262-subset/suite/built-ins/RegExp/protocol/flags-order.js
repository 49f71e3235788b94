/*---
esid: sec-get-regexp.prototype.flags
description: The flags getter reads any object's properties in alphabetical order of letter
features: [Proxy, regexp-v-flag]
---*/

const reads = [];
const everything = new Proxy({}, { get: (_, key) => reads.push(key) });
assert.sameValue(Reflect.get(RegExp.prototype, 'flags', everything), 'dgimsuvy');
assert.sameValue(reads.slice(0, 6).join(), 'hasIndices,global,ignoreCase,multiline,dotAll,unicode');
assert.sameValue(reads.length, 8);
