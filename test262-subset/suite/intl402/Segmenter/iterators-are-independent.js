/*---
description: Two iterators and a lookup over the same text keep their own places
---*/
const segments = new Intl.Segmenter('en', { granularity: 'word' }).segment('one, 2');
const [first, second] = [segments[Symbol.iterator](), segments[Symbol.iterator]()];
assert.sameValue(first.next().value.segment, 'one');
assert.sameValue(segments.containing(5).isWordLike, true);
assert.sameValue(first.next().value.isWordLike, false);
assert.sameValue(second.next().value.isWordLike, true);
