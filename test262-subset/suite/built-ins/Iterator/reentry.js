/*---
esid: sec-%iteratorhelperprototype%.next
description: A running helper refuses next and return, and carries on afterwards
features: [iterator-helpers]
---*/

const helper = [1, 2].values().map((value) => {
  assert.throws(TypeError, () => helper.next());
  assert.throws(TypeError, () => helper.return());
  return value;
});
assert.compareArray([...helper], [1, 2]);
