/*---
description: An await using that was reached costs a turn even for null
features: [explicit-resource-management]
---*/
const finished = [];
async function run(name, skip) {
  block: {
    if (skip) break block;
    await using none = null;
  }
  finished.push(name);
}
run('reached', false);
run('skipped', true);
assert.compareArray(finished, ['skipped']);
