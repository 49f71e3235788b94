/*---
description: A yield in a skipped operand does not happen
features: [generators, optional-chaining, coalesce-expression]
---*/
function* g() {
  false && (yield 'and');
  null?.[yield 'chain'];
  1 ?? (yield 'coalesce');
  (yield 'test') ? yield 'then' : yield 'else';
}
assert.compareArray([...g()], ['test', 'else']);
