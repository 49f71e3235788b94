/*---
esid: sec-regexpbuiltinexec
description: A shared name means whichever of its groups took part
features: [regexp-duplicate-named-groups]
---*/

const doubled = /(?:(?<n>a)|(?<n>b))\k<n>/;
assert.sameValue(doubled.exec('aa').groups.n, 'a');
assert.sameValue(doubled.exec('bb').groups.n, 'b');
assert.sameValue(doubled.test('ab'), false);
