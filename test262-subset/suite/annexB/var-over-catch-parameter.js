/*---
description: A var may repeat a simple catch parameter, and its initialiser sets the parameter
---*/
(function () {
  try { throw 1; } catch (e) { var e = 2; assert.sameValue(e, 2); }
  assert.sameValue(e, undefined);
})();
