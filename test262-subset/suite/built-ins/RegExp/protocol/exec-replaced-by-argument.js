/*---
esid: sec-regexp.prototype-%symbol.replace%
description: Converting an argument can install the exec that is then used
features: [Symbol.replace]
---*/

const pattern = /a/;
const replacement = {
  toString() {
    pattern.exec = () => null;
    return 'b';
  },
};
assert.sameValue('a'.replace(pattern, replacement), 'a');
