/*---
description: Keys are listed first, and each value is read in its turn
---*/
const object = { a: null, b: 1, c: 2, d: 3 };
object.a = {
  toJSON() {
    object.b = 'new';
    delete object.c;
    object.e = 4;
    return 0;
  },
};
assert.sameValue(JSON.stringify(object), '{"a":0,"b":"new","d":3}');
