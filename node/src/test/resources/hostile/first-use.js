// Uses each thing for the first time where the stack ends, and again a little further from the end
// until it works, so that overflows strike all through its set-up. Prints what is wrong.
'use strict';

const EPOCH = new Date(0);
const digest = (name) => require('crypto').createHash(name).update('a').digest('hex').slice(0, 6);
const makers = Array.from({ length: 500 }, () => function Made() {});

const USES = [
  [() => new Map([[1, 2]]).get(1), 2],
  [() => JSON.stringify({ a: [1] }), '{"a":[1]}'],
  [() => /(?<x>\p{Lu})+/iu.exec('éA').groups.x, 'A'],
  [() => EPOCH.toISOString(), '1970-01-01T00:00:00.000Z'],
  [() => (2n ** 70n).toString(32), '100000000000000'],
  [() => (1234.5).toLocaleString('de'), '1.234,5'],
  [() => EPOCH.toLocaleDateString('id', { timeZone: 'UTC', dateStyle: 'long' }), '1 Januari 1970'],
  [() => Temporal.PlainDate.from('2027-02-06').withCalendar('chinese').day, 1],
  [() => EPOCH.toTemporalInstant().toZonedDateTimeISO('Asia/Jakarta').hour, 7],
  [() => 'é'.normalize('NFD').length, 2],
  [() => ['b', 'á'].sort(new Intl.Collator('en').compare).join(), 'á,b'],
  [() => [...new Intl.Segmenter('en').segment('ab')].length, 2],
  [() => (function* () { yield 1; })().map((n) => n + 1).toArray().join(), '2'],
  [() => new Float64Array([2, 1]).sort().join(), '1,2'],
  [() => eval('(class { #a = 1; static b = 2 }).b'), 2],
  [() => new Proxy({}, { get: () => 7 }).a, 7],
  [() => (0.1).toFixed(3), '0.100'],
  [() => new WeakMap([[Object, 1]]).get(Object), 1],
  [() => new AggregateError([], 'a').stack.split('\n')[0], 'AggregateError: a'],
  [() => Promise.withResolvers().promise.finally() instanceof Promise, true],
  [() => makers.every((made) => made.prototype.constructor === made), true],
  [() => Buffer.from('é').toString('base64'), 'w6k='],
  [() => require('util').inspect(new Set([{ a: 1 }])), 'Set(1) { { a: 1 } }'],
  [() => new URL('http://é.test/a b').href, 'http://xn--9ca.test/a%20b'],
  [() => digest('sha256'), 'ca9781'],
  [() => digest('blake2b512'), '333fcb'],
  [() => `${require('zlib').gunzipSync(require('zlib').gzipSync('a'))}`, 'a'],
  [() => require('fs').statSync('.').isDirectory(), true],
  [() => structuredClone(new Map([[1, 2]])).size, 1],
  [() => new TextDecoder('shift_jis').decode(Uint8Array.of(0x82, 0xa0)), 'あ'],
  [() => require('vm').runInNewContext('1 + 1'), 2],
  [() => new Headers({ a: 'b' }).get('a'), 'b'],
  [() => typeof process.hrtime.bigint(), 'bigint'],
];

/** Trying in every frame would take most of a minute. */
const STRIDE = 10;

/** Any other failure is a result, so that it is not tried again. */
function atTheEnd(use, depth) {
  try {
    return atTheEnd(use, depth + 1);
  } catch (error) {
    if (depth % STRIDE !== 0) throw error;
    return error instanceof RangeError ? use() : error;
  }
}

for (const [use, expected] of USES) {
  for (const attempt of [() => atTheEnd(use, 0), use]) {
    let outcome;
    try {
      outcome = attempt();
    } catch (error) {
      outcome = error;
    }
    if (outcome !== expected) console.log(`${use}: ${outcome}`);
  }
}
