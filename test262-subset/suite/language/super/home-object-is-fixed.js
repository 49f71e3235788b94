/*---
description: A moved method still looks above the object it was written in
features: [super]
---*/
const o = { __proto__: { who() { return `first ${this.name}`; } }, who() { return super.who(); } };
const other = { __proto__: { who: () => 'second' }, name: 'other', who: o.who };
assert.sameValue(other.who(), 'first other');
