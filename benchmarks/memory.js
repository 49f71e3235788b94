// Prints the bytes of heap that each kind of value takes. Run it with --expose-gc.
'use strict';

const COUNT = 500000;

class Point {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
}

// Each is kept in an array, whose own place for it is counted too.
const KINDS = {
  'an integer element': (i) => i,
  'a fractional element': (i) => i + 0.5,
  'an empty object': () => ({}),
  'an object of two integers': (i) => new Point(i, i),
  'an object of two fractions': (i) => ({ width: i + 0.5, height: i + 0.25 }),
  'an object of four references': () => ({ a: null, b: null, c: null, d: null }),
  'an array of three integers': (i) => [i, i, i],
  'a closure over one variable': (i) => () => i,
  'a string of ten letters': (i) => (36 ** 9 + i).toString(36),
};

// HotSpot leaves some garbage in place, except at every fourth full collection.
function heapUsed() {
  return Math.min(...Array.from({ length: 4 }, () => {
    globalThis.gc();
    return process.memoryUsage().heapUsed;
  }));
}

const kept = [];

function bytesOf(make) {
  const before = heapUsed();
  kept.push(Array.from({ length: COUNT }, (_, i) => make(i)));
  return Math.round((heapUsed() - before) / COUNT);
}

// A first round lets the heap settle after start-up.
bytesOf(() => null);
for (const [name, make] of Object.entries(KINDS)) console.log(`${name}: ${bytesOf(make)}`);
