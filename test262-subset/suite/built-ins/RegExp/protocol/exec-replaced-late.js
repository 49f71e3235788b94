/*---
esid: sec-regexpexec
description: Replacing exec on the prototype affects patterns that have already run
includes: [compareArray.js]
---*/

const pattern = /a/;
assert.sameValue(pattern.test('a'), true);
const { exec } = RegExp.prototype;
RegExp.prototype.exec = () => null;
const seen = [pattern.test('a'), 'a'.replace(pattern, 'b'), 'a'.search(pattern)];
RegExp.prototype.exec = exec;
assert.compareArray(seen, [false, 'a', -1]);
