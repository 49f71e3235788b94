/*---
esid: sec-backreference-matcher
description: In a lookbehind a reference sees the groups to its right
features: [regexp-lookbehind]
---*/

assert.sameValue(/(?<=\1(\d))x/.exec('12x 33x').index, 6);
assert.sameValue(/(?<=(\d)\1)x/.exec('12x 33x').index, 2);
