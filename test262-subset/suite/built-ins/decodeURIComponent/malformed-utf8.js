/*---
description: Overlong, truncated, surrogate and out-of-range sequences are errors
---*/
for (const text of ['%C0%80', '%E0%9F%BF', '%E2%82', '%ED%A0%80', '%F4%90%80%80', '%80', '%C3%41', '%', '%+1']) {
  assert.throws(URIError, () => decodeURIComponent(text), text);
}
assert.sameValue(decodeURIComponent('%f4%8f%bf%bf'), '\u{10ffff}');
