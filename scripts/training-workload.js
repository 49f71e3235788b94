// A little of everything that hot code does. training.js loads it afresh several times, so that the
// parser, the interpreter and the compiler all get hot, with profiles that have seen every path.
'use strict';

class Vector {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }

  get length() {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  plus(other) {
    return new Vector(this.x + other.x, this.y + other.y);
  }
}

class Particle extends Vector {
  #steps = 0;

  move(velocity, time) {
    this.x += velocity.x * time;
    this.y -= velocity.y / (time + 1);
    return ++this.#steps;
  }
}

function Tree(key, left, right) {
  this.key = key;
  this.left = left;
  this.right = right;
}

Tree.prototype.insert = function (key) {
  const side = key < this.key ? 'left' : 'right';
  if (this[side] === null) this[side] = new Tree(key, null, null);
  else this[side].insert(key);
};

Tree.prototype.depth = function () {
  return 1 + Math.max(this.left ? this.left.depth() : 0, this.right ? this.right.depth() : 0);
};

function Sapling() {
  Tree.call(this, 500, null, null);
  this.label = arguments.length > 0 ? arguments[0] : 'none';
}

Sapling.prototype = Object.create(Tree.prototype);

function numbers(seed) {
  const words = new Int32Array(16);
  const bytes = new Uint8Array(words.buffer);
  const reals = new Float64Array(8);
  const plain = new Array(16);
  let hash = seed;
  for (let i = 0; i < 16; i++) {
    hash = ((hash << 5) - hash + (i ^ (hash >>> 7))) | 0;
    words[i] = hash & 0xffff;
    reals[i >> 1] += -bytes[i] / 3 + ((hash >>> 0) % 7);
    plain[i] = seed % 2 === 0 ? i * 3 : i + 0.5;
  }
  let total = 0;
  let i = plain.length;
  do {
    total += plain[--i] + ~words[i] + Math.floor(reals[i % 8]) - Math.abs(+i);
  } while (i > 0 && total !== undefined);
  return total;
}

function scan(text) {
  const tokens = [];
  let word = '';
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    switch (code) {
      case 32:
      case 44:
        if (word !== '' || typeof code !== 'number') tokens.push({ word, end: i });
        word = '';
        break;
      case 46:
        continue;
      default:
        word += code >= 97 && code <= 122 ? text[i] : String.fromCharCode(code | 32);
    }
  }
  return tokens.pop().word + tokens.length + `${tokens[0].end}`.substring(0, 1) + text.charAt(2);
}

const records = [];
for (let i = 0; i < 12; i++) records.push({ ['field' + i]: i, size: i % 3 ? i : 1.5, next: null });

function polymorphic(limit) {
  const counts = Object.create(null);
  let total = 0;
  for (const record of records) {
    if (record.size > limit && record.missing == null) total += record.size;
    record.next = total > 5 && record;
    for (const key in record) counts[key] = (counts[key] || 0) + 1;
  }
  return total + counts.size + records[limit % 3].size;
}

function* range(from, to) {
  for (let i = from; i < to; i++) yield i;
}

function counter(step) {
  let count = 0;
  return (...values) => (count += step * values.length);
}

function control(n) {
  const add = counter(n);
  let total = 0;
  try {
    const [first, second = 1] = [...range(0, n % 4)];
    const { x, y } = { x: first ?? 0, y: second };
    if (n % 16 === 0) throw new RangeError('a multiple of sixteen');
    total = [x, y, n].map((value) => value * 2).reduce((sum, value) => sum + add(value), 0);
  } catch (error) {
    total = error instanceof RangeError && 'message' in error ? -1 : 0;
  } finally {
    total += add.apply(null, [1, 2]);
  }
  return total;
}

module.exports = function work(rounds) {
  const tree = new Sapling('first');
  const particle = new Particle(0, 0);
  const seen = new Map();
  let total = 0;
  for (let round = 0; round < rounds; round++) {
    // Halfway, ints turn into fractions under the compiled code.
    const velocity = new Vector(round, round < rounds / 2 ? 1 : 0.25).plus(new Vector(1, 2));
    total += particle.move(velocity, 2) + velocity.length + numbers(round) + polymorphic(round % 9);
    tree.insert((round * 7919) % 1000);
    seen.set(scan('One fish, two fish.').replace(/(\w)\d/, '$1'), control(round));
    globalThis.lastTotal = total;
  }
  return total + tree.depth() + seen.size;
};
