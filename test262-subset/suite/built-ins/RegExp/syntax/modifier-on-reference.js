/*---
esid: sec-backreference-matcher
description: A reference folds case by the flags where it stands
features: [regexp-modifiers]
---*/

assert.sameValue(/(a)(?i:\1)/.test('aA'), true);
assert.sameValue(/(?i:(a))\1/.test('Aa'), false);
