/*---
description: An object with thousands of keys keeps them all in order
---*/
const text = `{${Array.from({ length: 3000 }, (_, i) => `"k${i}":${i}`)}}`;
assert.sameValue(JSON.parse(text).k2999, 2999);
assert.sameValue(JSON.stringify(JSON.parse(text)), text);
