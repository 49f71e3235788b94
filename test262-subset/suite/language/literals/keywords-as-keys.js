/*---
description: Modifiers and keywords are ordinary keys
---*/
const [get, async] = [1, 2];
const o = { get, async, set() { return 3; }, get if() { return 4; }, class: 5, async *static() {} };
assert.compareArray([o.get, o.async, o.set(), o.if, o.class, o.static.name], [1, 2, 3, 4, 5, 'static']);
for (const source of [
  '({ if })',
  '({ get x(a) {} })',
  '({ set x() {} })',
  '({ async\nm() {} })',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
