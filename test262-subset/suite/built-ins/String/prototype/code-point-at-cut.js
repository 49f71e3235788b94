/*---
esid: sec-string.prototype.codepointat
description: A string that was cut inside a pair ends with a lone surrogate
---*/

const whole = 'x'.repeat(300) + '\u{1f98f}';
assert.sameValue(whole.codePointAt(300), 0x1f98f);
assert.sameValue(whole.codePointAt(301), 0xdd8f);
assert.sameValue(whole.slice(1, 301).codePointAt(299), 0xd83e);
