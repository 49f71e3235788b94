/*---
description: The reviver sees the exact text of each primitive
features: [json-parse-with-source]
---*/
const sources = [];
JSON.parse(' [ 1.50 , "\\u0041", {"a": 1, "a": 1e0} ] ', (key, value, context) => sources.push(context.source));
assert.compareArray(sources, ['1.50', '"\\u0041"', '1e0', undefined, undefined]);
