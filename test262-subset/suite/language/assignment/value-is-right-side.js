/*---
description: An assignment's value is what was given, not what was stored
features: [Uint8Array]
---*/
const bytes = new Uint8Array(1);
assert.sameValue((bytes[0] = 257), 257);
assert.sameValue(({ set x(value) { return 0; } }.x = 7), 7);
assert.sameValue(([].length = '0'), '0');
