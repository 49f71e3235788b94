/*---
esid: sec-regexpbuiltinexec
description: The pattern is read after lastIndex has been converted
---*/

const pattern = /old/;
pattern.lastIndex = {
  valueOf() {
    pattern.compile('new');
    return 0;
  },
};
assert.sameValue(pattern.exec('old new')[0], 'new');
