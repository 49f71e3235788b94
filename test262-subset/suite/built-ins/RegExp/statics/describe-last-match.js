/*---
esid: sec-additional-properties-of-the-regexp.prototype-object
description: The statics describe the last successful match, and a failure leaves them
includes: [compareArray.js]
features: [legacy-regexp]
---*/

/(b)(x)?(c)/.test('abcd');
/nothing/.test('else');
const { $1, $2, $4, lastMatch, lastParen, leftContext, rightContext, input } = RegExp;
assert.compareArray([$1, $2, $4, lastParen], ['b', '', '', 'c']);
assert.compareArray([leftContext, lastMatch, rightContext, input], ['a', 'bc', 'd', 'abcd']);
