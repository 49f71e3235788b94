/*---
description: Another constructor must hand over two functions, once
features: [Promise]
---*/

const noop = () => {};
const resolveWith = (body) => Promise.resolve.call(function (executor) { body(executor); });
resolveWith((executor) => { executor(); executor(noop, noop); });
assert.throws(TypeError, () => resolveWith((executor) => { executor(undefined, noop); executor(noop, noop); }));
assert.throws(TypeError, () => resolveWith((executor) => executor(noop, 1)));
