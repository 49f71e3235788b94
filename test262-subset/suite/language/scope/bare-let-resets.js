/*---
description: A let with no initialiser is undefined each time round, unlike a var
features: [let]
---*/
(function () {
  const seen = [];
  for (let i = 0; i < 2; i++) {
    let a;
    var b;
    seen.push(a, b);
    a = b = 1;
  }
  assert.compareArray(seen, [undefined, undefined, undefined, 1]);
})();
