/*---
description: toString drops the colon when either part is empty
---*/

const text = (error) => Error.prototype.toString.call(error);
assert.compareArray(
  [{}, { message: 'm' }, { name: '', message: 'm' }, { name: 'N', message: '' }, { name: null, message: 0 }].map(text),
  ['Error', 'Error: m', 'm', 'N', 'null: 0'],
);
assert.throws(TypeError, () => text('error'));
