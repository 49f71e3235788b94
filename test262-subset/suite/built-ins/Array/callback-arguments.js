/*---
esid: sec-array.prototype.some
description: A callback gets the boxed receiver, and this as it was given
---*/

assert([].some.call('a', function (value, index, object) {
  'use strict';
  assert.compareArray([this, value, index, arguments.length], [5, 'a', 0, 3]);
  return object instanceof String;
}, 5));
