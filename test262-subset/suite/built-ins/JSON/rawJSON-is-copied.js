/*---
description: Raw JSON is written as it is, even when a replacer makes it
features: [json-parse-with-source, BigInt]
---*/
const text = JSON.stringify({ n: 2n ** 64n }, (key, value) => (key === 'n' ? JSON.rawJSON(value) : value));
assert.sameValue(text, '{"n":18446744073709551616}');
assert.sameValue(JSON.stringify([{ rawJSON: '1' }]), '[{"rawJSON":"1"}]');
