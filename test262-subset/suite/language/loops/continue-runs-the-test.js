/*---
description: Continue goes to a do loop's test, calls included
---*/
let tests = 0;
const again = () => ++tests < 3;
do {
  continue;
} while (again());
assert.sameValue(tests, 3);
