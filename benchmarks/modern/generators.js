// Merges sensor readings through lazy pipelines: generators, yield*, values sent in, early return.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

function* readings(sensor, log) {
  try {
    for (let time = 0, level = 500; ; time += 1 + random(9)) {
      level = Math.abs(level + random(41) - 20);
      yield { sensor, time, level };
    }
  } finally {
    log.closed++;
  }
}

function* merge(first, second) {
  try {
    let a = first.next();
    let b = second.next();
    while (!a.done && !b.done) {
      if (a.value.time <= b.value.time) {
        yield a.value;
        a = first.next();
      } else {
        yield b.value;
        b = second.next();
      }
    }
  } finally {
    first.return();
    second.return();
  }
}

function* filter(items, test) {
  for (const item of items) if (test(item)) yield item;
}

function* take(items, count) {
  for (const item of items) {
    yield item;
    if (--count === 0) return;
  }
}

function* batches(items, size) {
  let batch = [];
  for (const item of items) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
}

function* smoother() {
  let average = yield;
  for (;;) average = (3 * average + (yield average)) >> 2;
}

function insert(tree, key) {
  if (tree === null) return { key, left: null, right: null };
  if (key < tree.key) tree.left = insert(tree.left, key);
  else tree.right = insert(tree.right, key);
  return tree;
}

function* inOrder(tree) {
  if (tree.left !== null) yield* inOrder(tree.left);
  yield tree.key;
  if (tree.right !== null) yield* inOrder(tree.right);
}

function median(batch) {
  const tree = batch.reduce((root, reading) => insert(root, reading.level), null);
  let middle = 0;
  for (const key of take(inOrder(tree), (batch.length + 1) >> 1)) middle = key;
  return middle;
}

globalThis.run = function () {
  seed = 1;
  const log = { closed: 0 };
  let total = 0;
  for (let station = 0; station < 30; station++) {
    const all = [0, 1, 2, 3].map((sensor) => readings(sensor, log)).reduce(merge);
    const trusted = filter(all, (reading) => (reading.time + reading.sensor) % 7 !== 0);
    const smooth = smoother();
    smooth.next();
    for (const batch of batches(take(trusted, 3000), 15)) total += smooth.next(median(batch)).value;
  }
  const result = `${total} ${log.closed}`;
  if (result !== '3083060 120') throw new Error(`wrong result: ${result}`);
};
