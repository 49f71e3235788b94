'use strict';

const { numbers, on } = require('./inputs');

const floats = (n) => Float64Array.from(numbers(n));

module.exports = {
  'from an array': on(numbers, (list) => new Int32Array(list)),
  'convert': on(floats, (list) => new Float32Array(list)),
  'slice and set': on(floats, (list) => list.set(list.slice(1))),
  'subarray': on(floats, (list) => list.subarray(1, 5)),
  'fill': on(floats, (list) => list.fill(3)),
  'sort': on(floats, (list) => list.toSorted()),
  'map and reduce': on(floats, (list) => list.map((x) => x / 2).reduce((a, b) => a + b)),
  'indexOf': on(floats, (list) => list.indexOf(-1)),
  'for of': on(floats, (list) => {
    let sum = 0;
    for (const x of list) sum += x;
    return sum;
  }),
  'DataView': on((n) => new DataView(new ArrayBuffer(4 * n)), (view, n) => {
    for (let i = 1; i < n; i++) view.setInt32(4 * i, view.getInt32(4 * i - 4, true) + i, true);
    return view;
  }),
};
