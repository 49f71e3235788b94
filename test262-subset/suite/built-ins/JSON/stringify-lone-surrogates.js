/*---
description: Only unpaired surrogates and control characters are escaped
features: [well-formed-json-stringify]
---*/
assert.sameValue(JSON.stringify('\udc00\ud83d\ude00\ud800'), '"\\udc00😀\\ud800"');
assert.sameValue(JSON.stringify({ '\x1f"': '\b/\x7f\u2028' }), '{"\\u001f\\"":"\\b/\x7f\u2028"}');
