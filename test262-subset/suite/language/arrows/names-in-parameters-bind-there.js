/*---
description: Closures inside an arrow's parameters see those parameters
features: [arrow-function, default-parameters]
---*/
const a = 'outer';
assert.sameValue(((a, f = () => a) => f())('inner'), 'inner');
assert.sameValue((({ a }, f = function () { return a; }) => f())({ a: 'pattern' }), 'pattern');
