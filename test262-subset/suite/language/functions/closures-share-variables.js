/*---
description: Closures of one call share a variable, and those of another do not
---*/
function counter() {
  let n = 0;
  return [() => ++n, () => n];
}
const [bump, read] = counter();
const [, readOther] = counter();
bump();
bump();
assert.compareArray([read(), readOther()], [2, 0]);
