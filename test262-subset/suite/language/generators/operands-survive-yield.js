/*---
description: Values computed before a yield are kept across it
features: [generators, template]
---*/
function* g() {
  let x = 1;
  return [x, x + (yield (x = 50)), { a: x, b: yield }.b, `${x}${yield}`];
}
const iterator = g();
iterator.next();
iterator.next(2);
iterator.next('b');
assert.compareArray(iterator.next('!').value, [1, 3, 'b', '50!']);
