/*---
description: call passes exactly the arguments after the receiver
---*/

function collect() {
  'use strict';
  return [this, ...arguments];
}
assert.compareArray(collect.call(), [undefined]);
const given = ['receiver'];
for (let i = 0; i < 7; i++) {
  assert.compareArray(collect.call(...given), given);
  given.push(i);
}
assert.compareArray(collect.call.call(collect, 1, 2), [1, 2]);
