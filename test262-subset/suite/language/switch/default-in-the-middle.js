/*---
description: Default is taken last, and falls into the cases after it
---*/
function run(n) {
  let log = '';
  switch (n) {
    case 1: log += 'a';
    default: log += 'd';
    case 2: log += 'b'; break;
    case 3: log += 'c';
  }
  return log;
}
assert.compareArray([1, 2, 3, 4].map(run), ['adb', 'b', 'c', 'db']);
