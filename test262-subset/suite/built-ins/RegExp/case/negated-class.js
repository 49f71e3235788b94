/*---
esid: sec-runtime-semantics-charactersetmatcher-abstract-operation
description: A class is folded before it is negated
---*/

assert.sameValue(/[^q]/i.test('Q'), false);
assert.sameValue(/[^\W]/i.test('Q'), true);
assert.sameValue(/^[Y-b]+$/i.test('yzAB_'), true);
assert.sameValue(/[Y-b]/i.test('{@'), false);
