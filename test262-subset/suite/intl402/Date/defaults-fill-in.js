/*---
description: Each method adds its own defaults to fields of the other kind
---*/
const date = new Date('2001-02-03T16:05:06Z');
const utc = { timeZone: 'UTC' };
assert.sameValue(date.toLocaleDateString('en-GB', { ...utc, hour: 'numeric' }), '03/02/2001, 16');
assert.sameValue(date.toLocaleTimeString('en-GB', { ...utc, year: 'numeric' }), '2001, 16:05:06');
assert.sameValue(date.toLocaleString('en-GB', { ...utc, year: 'numeric' }), '2001');
assert.throws(TypeError, () => date.toLocaleTimeString('en-GB', { dateStyle: 'short' }));
