/*---
description: The function is read before the arguments run
---*/
const o = { f: () => 'old' };
assert.sameValue(o.f((o.f = () => 'new')), 'old');
(function () {
  let f = () => 'old';
  assert.sameValue(f((f = null)), 'old');
})();
