// Looks for hidden quadratic cost. For each case it prints the time and the memory that is kept at
// one size, and their factors at ten times that. Run it with --expose-gc, and a pattern to choose.
'use strict';

const SIZE = 20000;
const ROUNDS = 11;

const list = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const joined = (n, make, separator = '') => list(n, make).join(separator);

// All have one hash in Java, and in several other engines.
const colliding = (i) => i.toString(2).padStart(18, '0').replace(/0/g, 'Aa').replace(/1/g, 'BB');

// Each takes a size, prepares its input, and returns the function to measure.
const source = (write) => (n) => {
  const text = write(n);
  return () => {
    const made = new Function('x', text);
    return [made, made(1)];
  };
};

const CASES = {
  'a queue': (n) => () => {
    const queue = list(n, (i) => i);
    for (let i = 0; i < 5 * n; i++) queue.push(queue.shift());
    return queue;
  },
  'a queue in batches': (n) => () => {
    const queue = list(n, (i) => i);
    for (let i = 0; i < n; i++) queue.push(...queue.splice(0, 3));
    return queue;
  },
  'a queue filled at its front': (n) => () => {
    const queue = list(n, (i) => i);
    for (let i = 0; i < 5 * n; i++) queue.unshift(queue.pop());
    return queue;
  },
  'a queue edited at its end': (n) => () => {
    const queue = list(n, (i) => i);
    for (let i = 0; i < n; i++) queue.splice(-1, 1, queue.shift(), i);
    return queue;
  },
  'questions about a frozen array': (n) => () => {
    const state = Object.freeze(list(n, (i) => i));
    return state.map(() => Object.isFrozen(state) && Object.getOwnPropertySymbols(state));
  },
  'reading a string as it grows': (n) => () => {
    let text = 'a\n';
    for (let i = 0; i < 2 * n; i++) {
      text += text.length - text.lastIndexOf('\n') > 20 ? '\n' : text[i >> 1];
    }
    return text;
  },
  'a string as a queue': (n) => () => {
    let text = '';
    for (let i = 0; i < 5 * n; i++) text = `${text}abc`.slice(1);
    return text;
  },
  'a string as a stack': (n) => () => {
    let text = '';
    for (let i = 0; i < 5 * n; i++) {
      text = text.endsWith('((') ? text.slice(0, -1) + 'x' : text + '(';
    }
    return text;
  },
  'listeners of one signal': (n) => () => {
    const controller = new AbortController();
    const listeners = list(n, (i) => () => i);
    for (const each of listeners) controller.signal.addEventListener('abort', each, { once: true });
    controller.abort();
    return listeners;
  },
  'appending and reading the end': (n) => () => {
    let text = '';
    for (let i = 0; i < 10 * n; i++) text += i % 10;
    return [text, text.at(-1)];
  },
  'prepending': (n) => () => {
    let text = '';
    for (let i = 0; i < 10 * n; i++) text = (i % 10) + text;
    return [text, text[0]];
  },
  'consuming a string': (n) => () => {
    const words = [];
    for (let rest = 'word '.repeat(n); rest; rest = rest.slice(5)) words.push(/^\w+/.exec(rest)[0]);
    return words;
  },
  'a long pattern that nearly matches': (n) => {
    const [text, sought] = ['a'.repeat(10 * n), `${'a'.repeat(n)}b${'a'.repeat(n)}`];
    const bytes = Buffer.from(text);
    return () => [text.replace(sought, '').toUpperCase(), bytes.lastIndexOf(sought)];
  },
  'letters whose capitals are longer': (n) => {
    const text = 'Straße '.repeat(5 * n);
    return () => text.toUpperCase();
  },
  'keys added and deleted': (n) => () => {
    const table = {};
    for (let i = 0; i < 2 * n; i++) {
      table[`key${i}`] = i;
      if (i >= n) delete table[`key${i - n}`];
    }
    return table;
  },
  'pending numbers': (n) => () => {
    const pending = {};
    const sizes = [];
    for (let id = 0; id < n; id++) {
      pending[id] = id;
      delete pending[id - 5];
      sizes.push(Object.keys(pending).length);
    }
    return sizes;
  },
  'evicting from a Map': (n) => () => {
    const cache = new Map();
    for (let i = 0; i < 5 * n; i++) {
      if (cache.set(i, i).size > n) cache.delete(cache.keys().next().value);
    }
    return cache;
  },
  'colliding keys of a Map': (n) => {
    const keys = list(n, colliding);
    return () => new Set(keys);
  },
  'colliding keys of an object': (n) => {
    const text = `{${joined(n, (i) => `"${colliding(i)}":0`, ',')}}`;
    return () => JSON.parse(text);
  },
  'a sparse array': (n) => () => {
    const sparse = [];
    for (let i = n; i > 0; i--) sparse[i * 1000] = i;
    return [sparse, Object.keys(sparse)];
  },
  'a chain of promises': (n) => () => {
    const first = new Promise(() => {});
    for (let i = 0, last = first; i < 5 * n; i++) last = last.then(String);
    return first;
  },
  'a long sum': source((n) => `return ${joined(n, () => 'x', ' + ')};`),
  'else if': source((n) => joined(n, (i) => `if (x === ${i + 2}) return ${i};`, ' else ')),
  'a switch': source((n) => `switch (x) { ${joined(n, (i) => `case ${i}: return ${i};`)} }`),
  'an array literal': source((n) => `return [${joined(n, (i) => `[${i}, x]`, ',')}];`),
  'an object literal': source((n) => `return {${joined(n, (i) => `key${i}: x`, ',')}};`),
  'variables': source((n) => joined(n, (i) => `let v${i} = x + ${i};`)),
  'functions': source((n) => joined(n, (i) => `function f${i}() { return x; }`)),
};

function heap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

// One small run may end before any collection, which would leave out its share of the collector's
// work. So a round does as much at either size: one large run, or ten small ones.
function round(works) {
  const before = heap();
  const start = performance.now();
  const kept = works.map((work) => work());
  const time = (performance.now() - start) / works.length;
  return { time, bytes: (heap() - before) / kept.length };
}

const least = (rounds) => Math.min(...rounds.map(({ time }) => time));
const usual = (rounds) => rounds.map(({ bytes }) => bytes).sort((a, b) => a - b)[ROUNDS >> 1];

for (const [name, prepare] of Object.entries(CASES)) {
  if (!new RegExp(process.argv[2] ?? '').test(name)) continue;
  const one = [prepare(10 * SIZE)];
  const ten = list(10, () => prepare(SIZE));
  const large = [];
  const small = [];
  for (let i = 0; i < ROUNDS; i++) {
    large.push(round(one));
    small.push(round(ten));
  }
  console.log(
      `${name}: ${least(small).toFixed(1)} ms, x${(least(large) / least(small)).toFixed(1)};`,
      `${(usual(small) / 1024).toFixed(0)} KB, x${(usual(large) / usual(small)).toFixed(1)}`);
}
