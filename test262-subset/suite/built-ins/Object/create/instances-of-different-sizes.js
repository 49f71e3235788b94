/*---
description: Objects made from one prototype keep their own properties however many they get
---*/

const prototype = { inherited: true };
const objects = [];
for (let size = 0; size < 24; size++) {
  const object = Object.create(prototype);
  for (let i = 0; i < size; i++) object['p' + i] = i % 2 ? size + 0.5 : 'v' + size;
  objects.push(object);
}
objects.forEach((object, size) => {
  assert.sameValue(Object.keys(object).length, size);
  if (size > 1) assert.compareArray([object.p0, object.p1], ['v' + size, size + 0.5]);
});
