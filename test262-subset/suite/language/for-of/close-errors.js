/*---
description: A failure to close is reported after a break, and hidden by a throw
features: [for-of, Symbol.iterator]
---*/
const rude = { [Symbol.iterator]: () => ({ next: () => ({}), return: () => 'not an object' }) };
assert.throws(TypeError, () => { for (const _ of rude) break; });
assert.throws(RangeError, () => { for (const _ of rude) throw new RangeError(); });
