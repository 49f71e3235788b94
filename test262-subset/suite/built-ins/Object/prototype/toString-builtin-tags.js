/*---
description: Object.prototype.toString names objects by their internal slots
---*/

const tag = (value) => Object.prototype.toString.call(value).slice(8, -1);
const args = (function () { return arguments; })();
assert.compareArray(
  [undefined, null, [], args, tag, new RangeError(), true, 1, '', new Date(), /x/].map(tag),
  ['Undefined', 'Null', 'Array', 'Arguments', 'Function', 'Error', 'Boolean', 'Number', 'String', 'Date', 'RegExp'],
);
assert.compareArray([Error.prototype, Date.prototype, RegExp.prototype].map(tag), ['Object', 'Object', 'Object']);
