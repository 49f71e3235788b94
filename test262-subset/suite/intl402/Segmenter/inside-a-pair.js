/*---
description: An index in the middle of a surrogate pair finds the whole cluster
---*/
const segments = new Intl.Segmenter('en').segment('a👩‍🚀b');
for (let index = 1; index <= 5; index++) assert.sameValue(segments.containing(index).index, 1);
assert.sameValue(segments.containing(6).segment, 'b');
assert.sameValue(segments.containing(7), undefined);
