/*---
description: The discriminant does not see the cases' declarations
features: [let]
---*/
let x = 1;
switch (x) {
  case 1:
    let x = 2;
    assert.sameValue(x, 2);
}
assert.sameValue(x, 1);
