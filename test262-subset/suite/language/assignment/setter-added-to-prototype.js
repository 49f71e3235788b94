/*---
description: A setter that appears on a prototype catches stores that used to add a property
---*/
function Point(x) {
  this.x = x;
}
for (let i = 0; i < 5; i++) new Point(i);
let seen;
Object.defineProperty(Point.prototype, 'x', { set: (value) => (seen = value) });
assert.sameValue(Object.hasOwn(new Point(9), 'x'), false);
assert.sameValue(seen, 9);
