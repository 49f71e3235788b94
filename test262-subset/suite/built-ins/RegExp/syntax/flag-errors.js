/*---
esid: sec-regexpinitialize
description: Flags may not repeat, be unknown, or have both u and v
features: [regexp-v-flag]
---*/

for (const flags of ['gig', 'G', 'uv', ' ', null]) {
  assert.throws(SyntaxError, () => new RegExp('', flags), String(flags));
}
