/*---
description: Carriage returns become line feeds, in raw text too
features: [template]
---*/
assert.sameValue(eval('`a\r\nb\rc`'), 'a\nb\nc');
assert.sameValue(eval('String.raw`a\r\nb`'), 'a\nb');
