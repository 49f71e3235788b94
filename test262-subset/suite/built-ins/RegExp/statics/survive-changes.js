/*---
esid: sec-additional-properties-of-the-regexp.prototype-object
description: Neither recompiling the pattern nor assigning input changes the groups
includes: [compareArray.js]
features: [legacy-regexp]
---*/

const pattern = /(\d)/;
pattern.test('a1');
pattern.compile('(a)');
RegExp.input = 'b2';
assert.compareArray([RegExp.$1, RegExp.$_, RegExp.leftContext], ['1', 'b2', 'a']);
