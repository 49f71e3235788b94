/*---
description: Although > and <= swap their operands, the left one is converted first
---*/
let log = '';
const a = { valueOf: () => ((log += 'a'), 1) };
const b = { valueOf: () => ((log += 'b'), 2) };
assert.sameValue(a > b, false);
assert.sameValue(a <= b, true);
assert.sameValue(log, 'abab');
