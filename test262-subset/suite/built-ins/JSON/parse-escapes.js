/*---
description: Escapes work in keys and values, and line separators need none
features: [json-superset]
---*/
const parsed = JSON.parse('{"a\\u0062":"\\"\\\\\\/\\b\\f\\n\\r\\t\\ud800\u2028"}');
assert.sameValue(parsed.ab, '"\\/\b\f\n\r\t\ud800\u2028');
