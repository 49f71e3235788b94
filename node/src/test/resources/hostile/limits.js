// Each stated limit, just below it and far above. Prints what is wrong.
'use strict';

const { constants: { MAX_STRING_LENGTH } } = require('buffer');
const fs = require('fs');
const vm = require('vm');

const MILLION = 1e6;
const BIGINT_BITS = 2 ** 30;
const ARGUMENTS = 2 ** 20;

/** A string of any length, which takes no memory until it is read. */
function rope(length) {
  if (length < 100) return 'x'.repeat(length);
  const half = rope(Math.floor(length / 2));
  return half + half + 'x'.repeat(length % 2);
}

const nest = (open, inner, close, depth) => open.repeat(depth) + inner + close.repeat(depth);

const inspectWhole = (value) => require('util').inspect(value, { depth: null });

/** When the current attempt began, not counting the making of a deep value for it. */
let start;

function deep(wrap, depth = MILLION) {
  let value = [];
  for (let i = 0; i < depth; i++) value = wrap(value);
  start = performance.now();
  return value;
}

const folder = fs.mkdtempSync(`${require('os').tmpdir()}/limits-`);
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

/** A file that takes no room on the disk. */
function vastFile(size) {
  const file = `${folder}/${size}.js`;
  fs.writeFileSync(file, '');
  fs.truncateSync(file, size);
  return file;
}

const NESTINGS = [
  ['(', '1', ')'], ['[', '', ']'], ['x={a:', '1', '}'], ['{', '', '}'], ['!', '1', ''],
  ['String(', '', ')'], ['`${', '1', '}`'], ['()=>', '1', ''], ['(function(){', '', '})()'],
  ['if(1)', ';', ''], ['x=', '1', ''], ['try{', '', '}finally{}'], ['for(var i=0;i<1;i++)', ';', ''],
  ['(class{a(){', '', '}})'],
];
const nestings = (depth) => NESTINGS.map((parts) =>
  Object.assign(() => vm.runInThisContext(nest(...parts, depth)), { toString: () => parts[0] }));

const wide = 'x'.repeat(MILLION);
const count = (...all) => all.length;

const BELOW = [
  ...nestings(300),
  () => eval(nest('(', '1', ')', 990)),
  () => new RegExp(nest('(', 'a', ')', 400)).test('a'),
  () => new RegExp('()'.repeat(32767)).test(''),
  () => JSON.stringify(JSON.parse(nest('[', '', ']', 10000))),
  () => eval(`/*${'x'.repeat(20 * MILLION)}*/`),
  () => eval(`${'9'.repeat(2 ** 18 - 1)}n`),
  () => rope(MAX_STRING_LENGTH),
  () => new Array(2 ** 32 - 2).push(1),
  () => `${deep((inner) => [inner], 9990)}`,
  () => require('assert').match(inspectWhole(deep((inner) => [inner], 1990)), /^[[\]\s]+$/),
  () => require('assert').match(inspectWhole(deep((inner) => [inner])), /interrupted/),
  () => 1n << BigInt(BIGINT_BITS - 1),
  () => count(...new Array(ARGUMENTS)),
  () => count.apply(null, { length: ARGUMENTS }),
  () => (function down(n) { return n && 1 + down(n - 1); })(10000),
];

const SYNTAX_ERRORS = [
  ...nestings(MILLION),
  () => eval(`let ${nest('[', 'a', ']', MILLION)} = []`),
  () => eval(`${'new '.repeat(MILLION)}Object`),
  () => eval(`${'9'.repeat(10 * MILLION)}n`),
  () => eval(`0x${'f'.repeat(10 * MILLION)}`),
  () => new RegExp(nest('(', 'a', ')', MILLION)),
  () => new RegExp(nest('[', 'a', ']', MILLION), 'v'),
  () => new RegExp('()'.repeat(MILLION)),
];

const RANGE_ERRORS = [
  () => eval(`x${'.a'.repeat(MILLION)}`),
  () => JSON.stringify(deep((inner) => [inner])),
  () => structuredClone(deep((inner) => [inner])),
  () => deep((inner) => [inner]).flat(Infinity),
  () => `${deep((inner) => [inner])}`,
  () => deep((inner) => new Proxy(inner, {})).a,
  () => (function down() { down(); })(),

  () => rope(MAX_STRING_LENGTH) + 'x',
  () => `${rope(MAX_STRING_LENGTH)}${wide}`,
  () => rope(MAX_STRING_LENGTH).concat(wide),
  () => 'x'.repeat(2 ** 40),
  () => 'x'.padStart(2 ** 40),
  () => new Array(2 ** 32 - 1).join('xx'),
  () => new Array(2 ** 32 - 1).toLocaleString(),
  () => Array.prototype.join.call({ length: 2 ** 53 }, wide),
  () => Array.prototype.join.call({ length: 2 ** 32 }),
  () => new Array(MILLION).fill(wide).join(''),
  () => new Array(MILLION).fill(wide).toLocaleString(),
  () => [rope(MAX_STRING_LENGTH), 'x'].join(),
  () => wide.replaceAll('x', wide),
  () => wide.replace(/x/g, wide),
  () => wide.replace(/x/g, () => wide),
  () => wide.replace(/.*/, '$&'.repeat(MILLION)),
  () => String.raw({ raw: new Array(MILLION).fill(wide) }),
  () => JSON.stringify(new Array(MILLION).fill(wide)),
  () => JSON.stringify(new Array(2 ** 32 - 1)),
  () => JSON.stringify(new Proxy(new Array(2 ** 32 - 1), {})),
  () => new Function(...new Array(1000).fill(wide)),

  () => new Array(2 ** 32),
  () => Object.assign([], { length: 2 ** 32 }),
  () => new Array(2 ** 32 - 1).push(1),
  () => new Array(2 ** 32 - 1).unshift(1, 2),
  () => new Array(2 ** 32 - 1).splice(5, 0, 1),
  () => new Array(2 ** 32 - 1).concat(new Array(2 ** 32 - 1)),
  () => Array.from({ length: 2 ** 40 }),
  () => new Array(2 ** 32 - 1).toSpliced(0, 0, 1),
  () => new ArrayBuffer(2 ** 40),
  () => new ArrayBuffer(2 ** 30),
  () => new SharedArrayBuffer(2 ** 40),
  () => new Float64Array(2 ** 30),
  () => Buffer.alloc(2 ** 40),

  () => 1n << BigInt(BIGINT_BITS),
  () => 1n << 2n ** 64n,
  () => 3n ** 2n ** 40n,
  () => 3n ** 1000000000n,
  () => (1n << BigInt(BIGINT_BITS - 1)) * 1024n,
  () => BigInt.asUintN(2 ** 40, -1n),

  () => count(...new Array(4 * ARGUMENTS)),
  () => count(...new Array(2 ** 32 - 1)),
  () => count(...(function* () { for (;;) yield; })()),
  () => count.apply(null, { length: 2 ** 32 - 1 }),
  () => Reflect.construct(Array, { length: 2 ** 40 }),
  () => require(vastFile(2 ** 32)),
  () => require(vastFile(2 ** 30)),
];

function expect(expected, attempts) {
  for (const attempt of attempts) {
    let outcome = 'no error';
    start = performance.now();
    try {
      attempt();
    } catch (error) {
      outcome = error.name;
    }
    if (outcome !== expected) console.log(`${attempt}: ${outcome}, not ${expected}`);
    if (process.env.SHOW_TIMES) console.log((performance.now() - start).toFixed(0), `${attempt}`);
  }
}

globalThis.x = 0;
expect('no error', BELOW);
expect('SyntaxError', SYNTAX_ERRORS);
expect('RangeError', RANGE_ERRORS);
