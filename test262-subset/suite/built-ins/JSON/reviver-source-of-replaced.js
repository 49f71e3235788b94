/*---
description: A value that was replaced before its turn has no source
features: [json-parse-with-source]
---*/
const sources = [];
JSON.parse('[1,2,3]', function (key, value, { source }) {
  if (key === '0') Object.assign(this, { 1: 9, 2: 3 });
  sources.push(source);
});
assert.compareArray(sources, ['1', undefined, '3', undefined]);
