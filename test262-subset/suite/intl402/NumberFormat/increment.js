/*---
description: An increment counts in the last fraction digit, and excludes significant digits
---*/
const cash = { roundingIncrement: 25, minimumFractionDigits: 2, maximumFractionDigits: 2 };
assert.sameValue((7.4).toLocaleString('en', cash), '7.50');
assert.throws(TypeError, () => new Intl.NumberFormat('en', { ...cash, maximumSignificantDigits: 3 }));
