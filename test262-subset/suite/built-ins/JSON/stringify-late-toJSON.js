/*---
description: A toJSON that a prototype gains later is noticed
features: [class]
---*/
class Point {
  x = 1;
}
const points = [new Point()];
assert.sameValue(JSON.stringify(points), '[{"x":1}]');
Point.prototype.toJSON = () => 'point';
assert.sameValue(JSON.stringify(points), '["point"]');
Object.prototype.toJSON = () => 'any';
assert.sameValue(JSON.stringify(points), '"any"');
