/*---
description: An indirect eval sees only the global scope
---*/
var place = 'global';
(function (place) {
  assert.sameValue((0, eval)('place'), 'global');
  assert.sameValue(place, 'local');
})('local');
