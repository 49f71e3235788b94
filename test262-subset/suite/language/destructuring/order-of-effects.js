/*---
description: Key, target, read, default and store happen in that order
features: [destructuring-assignment, computed-property-names]
---*/
const log = [];
const note = (name, value) => (log.push(name), value);
const target = { set x(value) { note('store'); } };
({ [note('key', 'k')]: note('target', target).x = note('default') } = { get k() { note('read'); } });
assert.compareArray(log, ['key', 'target', 'read', 'default', 'store']);
