/*---
description: A surrogate without its partner is an error
---*/
for (const text of ['\ud800', '\udc00', '\ud800a', '\udc00\ud800']) {
  assert.throws(URIError, () => encodeURIComponent(text));
}
