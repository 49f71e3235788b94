/*---
description: Indices come first, and a repeated key keeps its first place and last value
---*/
for (const parsed of JSON.parse(`[${Array(3).fill('{"b":1,"2":2,"a":3,"b":"x","1":5}')}]`)) {
  assert.compareArray(Object.keys(parsed), ['1', '2', 'b', 'a']);
  assert.sameValue(parsed.b, 'x');
}
