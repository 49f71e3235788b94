/*---
description: Resources are disposed last first, and nullish ones are skipped
features: [explicit-resource-management]
---*/
const log = [];
const resource = (name) => ({ name, [Symbol.dispose]() { log.push(this.name); } });
{
  using a = resource('a'), none = null;
  using b = resource('b');
  log.push('body');
}
assert.compareArray(log, ['body', 'b', 'a']);
