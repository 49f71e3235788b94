/*---
description: toString is toDateString and toTimeString together
---*/
const date = new Date(2020, 6, 4, 9, 8, 7);
assert.sameValue(date.toDateString(), 'Sat Jul 04 2020');
assert(date.toTimeString().startsWith('09:08:07 GMT'));
assert.sameValue(date.toString(), `${date.toDateString()} ${date.toTimeString()}`);
