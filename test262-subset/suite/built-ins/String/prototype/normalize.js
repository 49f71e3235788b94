/*---
esid: sec-string.prototype.normalize
description: The four forms differ, and the form is checked even for ASCII
includes: [compareArray.js]
---*/

const text = '\ufb01\xe9';
assert.compareArray([text.normalize(), text.normalize('NFD')], [text, '\ufb01e\u0301']);
assert.compareArray([text.normalize('NFKC'), text.normalize('NFKD')], ['fi\xe9', 'fie\u0301']);
assert.throws(RangeError, () => 'a'.normalize('nfc'));
