// The built-ins and modules that most npm packages use, so that their classes are in the cache and
// HotSpot knows to compile them early. Every class in the cache is loaded at every start, so ICU,
// Intl, Temporal and Netty stay out.
import assert from 'node:assert';
import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import * as util from 'node:util';
import work from './training-workload.js';

const WORDS = /(?<first>[a-z])([\w-]*?)(?=\s|$)|^\d{2,}[^a-z]|\b(a|bc)+\1/g;

function text(line) {
  const parts = [...line.matchAll(WORDS)].map(({ groups }) => groups.first);
  parts.push(...line.split(/\s+/), ...line.match(/o./g), line.replace(/o/, (o) => o.repeat(2)));
  for (const character of line.trim().toLowerCase()) parts.push(character.padEnd(2).slice(0, 1));
  return /fish/.test(line) && line.startsWith('One') && line.includes('two') && parts.sort().join();
}

function objects(width) {
  const wide = new Function(`return {${Array.from({ length: width }, (_, i) =>
    `k${i}: ${i % 3 ? 'null' : i}`)}}`)();
  const { k0, ...rest } = Object.freeze({ ...wide, last: width });
  const copy = Object.defineProperty(Object.assign({}, rest), 'k0', { get: () => k0 });
  delete copy.last;
  const keys = new Set(Reflect.ownKeys(new Proxy(copy, { get: Reflect.get })));
  const notes = new WeakMap([[copy, new Map(Object.entries(wide))]]);
  return Object.keys(wide).filter((key) => keys.has(key) && Object.hasOwn(copy, key)).concat(
    notes.get(copy).size, Object.prototype.toString.call(copy), objects.bind(null).name);
}

for (let round = 0; round < 150; round++) {
  text(`One fish, two fish, ${round.toString(16)} more`);
  JSON.parse(JSON.stringify(objects(round % 30), null, 2));
}

// Each form of syntax has classes of its own in the parser or the lowering.
export class Forms extends Map {
  static #made;
  static {
    Forms.#made ??= { get count() { return 0; }, set count(count) {}, [Symbol.iterator]: null };
  }

  constructor(...entries) {
    super(entries);
    this.total = entries.length;
  }

  async *visit({ depth = 0, ...options } = {}) {
    outer: for (const [key, value] of this) {
      switch (typeof key) {
        case 'string':
          options[key] += String.raw`${value}`;
          continue outer;
        case 'number':
          this.total++;
          break outer;
        default:
          depth **= super.get?.(key) ?? 1;
      }
    }
    yield* [depth, options?.extra, ...this.keys()].sort((a, b) => a - b);
  }
}

for await (const part of new Forms(['a', 1], [null, 2], [3, 4]).visit()) parseInt(part, 10);
await new Promise((resolve) => resolve(Promise.reject(new Error('none')).catch(String))).finally(Number);
Function('return Array.prototype.slice.call(arguments)')(Math.random(), RegExp('a/b').source);

const emitter = new EventEmitter().once('data', (chunk) => encodeURIComponent(chunk));
for await (const chunk of Readable.from(['a', 'b'])) emitter.emit('data', chunk);
await Promise.all([Promise.resolve(work(1)), new Date(performance.now()).toISOString()]);

const self = fileURLToPath(new URL('#part', import.meta.url));
assert.deepStrictEqual(structuredClone({ self }), { self });
createRequire(self).resolve('./training.js');
util.format('%s %o', createHash('sha256').update(self).digest('hex'), 2n ** 70n);
new TextDecoder().decode(new TextEncoder().encode(self.length.toFixed()));
