/*---
description: A closure sees a var as undefined until its one assignment
---*/
(function () {
  const read = () => late;
  for (let i = 0; i < 50; i++) assert.sameValue(read(), undefined);
  var late = 1;
  assert.sameValue(read(), 1);
})();
