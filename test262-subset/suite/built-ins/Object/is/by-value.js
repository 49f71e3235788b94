/*---
description: Object.is compares numbers, strings and BigInts by value
features: [Object.is, BigInt]
---*/

assert(Object.is(NaN, 0 / 0));
assert(!Object.is(0, -0));
assert(Object.is(0.5 * 2, 1));
assert(Object.is('x'.repeat(30) + 'y', 'x' + 'x'.repeat(29) + 'y'));
assert(Object.is(2n ** 70n, 4n ** 35n));
assert(Object.is());
