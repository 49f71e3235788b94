/*---
esid: sec-compileassertion
description: An anchor in one alternative does not anchor the others
---*/

assert.sameValue(/^a|b/.exec('cb').index, 1);
assert.sameValue(/(?:^a)?b/.exec('cb').index, 1);
assert.sameValue(/^a|$/.exec('cb').index, 2);
assert.sameValue(/(?<=^.)b/.exec('cb').index, 1);
