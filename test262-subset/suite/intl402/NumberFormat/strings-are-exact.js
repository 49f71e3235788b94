/*---
description: A decimal string keeps digits that a double would lose
---*/
const { format } = new Intl.NumberFormat('en', { useGrouping: false });
assert.sameValue(format(' 9007199254740993.125\n'), '9007199254740993.125');
assert.sameValue(format('0x20000000000001'), '9007199254740993');
assert.sameValue(format('-1e400'), '-∞');
assert.sameValue(format('1_0'), 'NaN');
