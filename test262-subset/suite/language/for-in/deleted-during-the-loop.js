/*---
description: A key deleted before its turn is skipped
---*/
const o = { a: 1, b: 2, c: 3 };
let seen = '';
for (const key in o) {
  seen += key;
  delete o.b;
}
assert.sameValue(seen, 'ac');
