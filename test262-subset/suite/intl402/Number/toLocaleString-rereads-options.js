/*---
description: The same options object is read again at each call
---*/
const options = { minimumFractionDigits: 1 };
assert.sameValue((2).toLocaleString('en', options), '2.0');
options.minimumFractionDigits = 3;
assert.sameValue((2).toLocaleString('en', options), '2.000');
