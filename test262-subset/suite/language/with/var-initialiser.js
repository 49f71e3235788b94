/*---
description: A var inside with is declared outside but assigned through the object
flags: [noStrict]
---*/
(function () {
  const o = { x: 1 };
  with (o) var x = 2, y = 3;
  assert.compareArray([o.x, x, o.y, y], [2, undefined, undefined, 3]);
})();
