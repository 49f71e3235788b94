/*---
description: The reviver visits members before their holder, with string keys
---*/
const keys = [];
JSON.parse('{"a":[1,{"b":2}],"c":3}', (key, value) => (keys.push(key), value));
assert.compareArray(keys, ['0', 'b', '1', 'a', 'c', '']);
