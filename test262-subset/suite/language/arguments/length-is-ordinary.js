/*---
description: Changing arguments.length changes what apply passes, and deletes nothing
includes: [propertyHelper.js]
---*/
(function () {
  arguments.length = 1;
  assert.compareArray(Array.of.apply(null, arguments), ['a']);
  assert.sameValue(arguments[1], 'b');
  verifyProperty(arguments, Symbol.iterator, { value: Array.prototype.values, enumerable: false });
})('a', 'b');
