/*---
esid: sec-properties-of-the-array-prototype-object
description: Each method treats an array of any contents as it treats a proxy for that array
features: [Proxy, change-array-by-copy]
---*/

const samples = [
  () => [], () => [3, 1, 2], () => [3, , -(2 ** 31), 0], () => [0.5, NaN, , -0], () => ['b', , undefined, 1, 'a'],
];
const calls = [
  ['push', 0.5, 'x'], ['pop'], ['shift'], ['unshift', 'x', 1], ['reverse'], ['sort'], ['join', '-'],
  ['slice', 1, -1], ['splice', 1, 1, 0.5, 2], ['splice', 0, 2], ['fill', 'x', 1, 3], ['copyWithin', 1, 0, 2],
  ['concat', [0.5, , 1], 'x'], ['indexOf', 0], ['lastIndexOf', 3, -2], ['includes', undefined], ['includes', NaN],
  ['toReversed'], ['toSorted'], ['toSpliced', 1, 1, 0.5], ['map', String], ['filter', Boolean], ['flat'],
];
const show = (value) => Array.isArray(value)
  ? `${value.length}:${Object.entries(value).map(([key, item]) => `${key}=${assert.show(item)}`)}`
  : assert.show(value);
for (const sample of samples) {
  for (const [name, ...given] of calls) {
    const plain = sample();
    const proxy = new Proxy(sample(), {});
    assert.sameValue(show(plain[name](...given)), show(proxy[name](...given)), `the result of ${name}`);
    assert.sameValue(show(plain), show(proxy), `the receiver of ${name}`);
  }
}
