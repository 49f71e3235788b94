/*---
description: rawJSON takes one bare primitive, and makes a frozen object with no prototype
features: [json-parse-with-source]
---*/
const raw = JSON.rawJSON('"a"');
assert(JSON.isRawJSON(raw) && Object.isFrozen(raw) && Object.getPrototypeOf(raw) === null);
assert.sameValue(JSON.isRawJSON(Object.create(raw)), false);
for (const text of ['', ' 1', '1\n', '[]', '{}', 'a']) {
  assert.throws(SyntaxError, () => JSON.rawJSON(text), text);
}
