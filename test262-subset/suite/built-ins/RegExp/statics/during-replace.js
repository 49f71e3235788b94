/*---
esid: sec-additional-properties-of-the-regexp.prototype-object
description: After a global operation the statics describe its final match
features: [legacy-regexp]
---*/

'a1b2c'.replace(/(\d)/g, '');
assert.sameValue(RegExp.$1, '2');
'a3b4c'.match(/(\d)/g);
assert.sameValue(RegExp.rightContext, 'c');
