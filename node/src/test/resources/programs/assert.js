'use strict';
const assert = require('assert');
const { isDeepStrictEqual } = require('util');

function report(action) {
  try {
    action();
    console.log('passed');
  } catch (error) {
    console.log(error.code, error.operator, error.generatedMessage, JSON.stringify(error.message));
  }
}

const cycle = () => {
  const value = { list: [] };
  value.list.push(value);
  return value;
};
const pairs = [
  [1, '1'], [NaN, NaN], [[0], [-0]], [[, 1], [undefined, 1]], [cycle(), cycle()],
  [{ a: 1, b: 2 }, { a: 1 }], [{ a: 1 }, { __proto__: null, a: 1 }], [[1, 2, 3], [1, 3]],
  [{ [Symbol.iterator]: 1 }, {}], [new Date(1), new Date(2)], [/a/g, /a/g], [Object(1), Object(2)],
  [new Set([{ a: 1 }, { a: 2 }]), new Set([{ a: 2 }, { a: 1 }])], [new Set([1]), new Set(['1'])],
  ...['43210', '20413', '34012', '01233'].map(order =>
    ['01234', order].map(digits => new Set(Array.from(digits, digit => [digit])))),
  [new Map([[{}, 1], [{}, 2]]), new Map([[{}, 2]])], [Buffer.from('a'), Uint8Array.of(97)],
  [new Error('a', { cause: 1 }), new Error('a')], [new WeakSet(), new WeakSet()],
  [Float32Array.of(0), Float32Array.of(-0)], [new URL('a:b'), new URL('a:c')],
];
const passes = (check, [a, b]) => {
  try {
    check(a, b);
    return 'y';
  } catch {
    return '-';
  }
};
for (const check of [assert.deepEqual, assert.deepStrictEqual, assert.partialDeepStrictEqual]) {
  console.log(pairs.map((pair) => passes(check, pair)).join(''));
}
console.log(isDeepStrictEqual(new (class A {})(), {}), isDeepStrictEqual(new (class A {})(), {}, true));

const count = (length) => Array.from({ length }, (_, i) => i);
report(() => assert.ok(count(0).length /* ) */ > 1));
report(() => assert(')' === '('));
report(() => assert.equal(1, 2));
report(() => assert.strictEqual(1, 2, 'mine'));
report(() => assert.strictEqual(1, 2, 'got %d', 5));
report(() => assert.equal(1, 2, (actual, expected) => `${actual} for ${expected}`));
report(() => assert.strictEqual('the quick fox', 'the quiet fox'));
report(() => assert.strictEqual('one\ntwo\n', 'one\ntoo\n'));
report(() => assert.strictEqual({}, {}));
report(() => assert.strictEqual(0, -0));
report(() => assert.notStrictEqual('abcdef', 'abcdef'));
report(() => assert.deepEqual({ a: 1 }, { a: 2 }));
report(() => assert.notDeepEqual([1], ['1']));
report(() => assert.notDeepStrictEqual([1], [1]));
report(() => assert.deepStrictEqual(count(30), count(30).with(14, 'x')));
report(() => assert.deepStrictEqual(count(8), count(8).with(0, 'x')));
report(() => assert.deepStrictEqual({ a: [1, 2] }, { a: [1], b: new Error('e').message }));
report(() => assert.partialDeepStrictEqual({ a: 1, b: 2 }, { b: 3 }));
report(() => assert.match('abc', /x/));
report(() => assert.ifError(new RangeError('bad')));
report(() => assert.fail());
report(() => assert.strict.equal(1, '1'));
report(() => new assert.Assert({ skipPrototype: true }).deepEqual(Buffer.of(1), Uint8Array.of(1)));

const thrower = () => {
  throw Object.assign(new TypeError('wrong'), { code: 7 });
};
report(() => assert.throws(thrower, { message: /ron/, code: 7 }));
report(() => assert.throws(thrower, { message: /ron/, code: 8 }));
report(() => assert.throws(thrower, RangeError));
report(() => assert.throws(thrower, () => 1));
report(() => assert.throws(() => {}, TypeError, 'why'));
report(() => assert.doesNotThrow(thrower));
assert.rejects(async () => {}).catch((error) => console.log(error.message))
  .then(() => assert.doesNotReject(async () => thrower())).catch((error) => console.log(error.message));
