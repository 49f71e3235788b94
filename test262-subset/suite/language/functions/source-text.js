/*---
description: A function's text runs from its first token to its last
features: [class]
---*/
class C { static /* gone */ async * m /* kept */ () {} get x() {} }
assert.sameValue(String(C.m), 'async * m /* kept */ () {}');
assert.sameValue(String(Object.getOwnPropertyDescriptor(C.prototype, 'x').get), 'get x() {}');
assert.sameValue(String((x => (x) /* gone */)), 'x => (x)');
