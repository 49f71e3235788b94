/*---
description: A continue may name any of a loop's labels, across a switch
---*/
let log = '';
a: b: for (let i = 0; i < 3; i++) {
  for (;;) {
    switch (i) {
      case 0: continue a;
      case 1: log += i; continue b;
    }
    break a;
  }
}
assert.sameValue(log, '1');
