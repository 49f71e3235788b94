/*---
description: A catch parameter is new each time, and hides an outer name
---*/
const e = 'outer';
const readers = [];
for (const value of [undefined, null]) {
  try { throw value; } catch (e) { readers.push(() => e); }
}
assert.compareArray([...readers.map((read) => read()), e], [undefined, null, 'outer']);
