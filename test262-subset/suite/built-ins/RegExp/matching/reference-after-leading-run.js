/*---
esid: sec-backreference-matcher
description: A later start inside a run can succeed where the first failed
---*/

const match = /(\w+)-\1/.exec('abc-bc');
assert.sameValue(match.index, 1);
assert.sameValue(match[1], 'bc');
