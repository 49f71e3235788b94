/*---
description: A month's name is inflected beside a day, but not alone
---*/
const may = new Date('2020-05-09T12:00Z');
const options = { timeZone: 'UTC', month: 'long' };
assert.sameValue(may.toLocaleDateString('ru', options), 'май');
assert.sameValue(may.toLocaleDateString('ru', { ...options, day: 'numeric' }), '9 мая');
