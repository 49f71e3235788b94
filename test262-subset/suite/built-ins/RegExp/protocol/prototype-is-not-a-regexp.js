/*---
esid: sec-regexphasflag
description: The getters answer for the prototype itself, but not for its heirs
---*/

assert.sameValue(RegExp.prototype.global, undefined);
assert.sameValue(String(RegExp.prototype), '/(?:)/');
assert.throws(TypeError, () => Object.create(RegExp.prototype).source);
assert.throws(TypeError, () => RegExp.prototype.exec(''));
