/*---
esid: sec-string.prototype.replaceall
description: Matches do not overlap, the empty one is everywhere, and a pattern must be global
features: [String.prototype.replaceAll]
---*/

assert.sameValue('aaaaa'.replaceAll('aa', (_, at) => at), '02a');
assert.sameValue('ab'.replaceAll('', '-'), '-a-b-');
assert.sameValue(''.replaceAll('', '-'), '-');
assert.throws(TypeError, () => 'a'.replaceAll(/a/, ''));
