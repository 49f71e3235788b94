/*---
esid: sec-regular-expression-literals-runtime-semantics-evaluation
description: Each evaluation of a literal starts from the source text again
---*/

const make = () => /a/g;
const first = make();
first.test('a');
first.compile('b');
assert.notSameValue(make(), first);
assert.sameValue(make().lastIndex, 0);
assert.sameValue(make().source, 'a');
