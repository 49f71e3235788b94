// Built-ins whose quick path must agree with the plain one, at the edges between the two.
'use strict';

const show = (...values) => console.log(values.map(value => JSON.stringify(value)).join(' '));
let seed = 1;
const random = limit => (seed = (seed * 48271) % 2147483647) % limit;
const digits = count => Array.from({ length: count }, () => random(10)).join('');

// Decimals. An exponent sends the same number down the plain path.
let disagreements = 0;
for (let i = 0; i < 4000; i++) {
  const text = `${1 + random(9)}${digits(random(12))}.${digits(1 + random(12))}`;
  const exact = Number(`${text}e0`);
  if (Number(text) !== exact || JSON.parse(text) !== exact || parseFloat(`-${text}x`) !== -exact) {
    disagreements++;
  }
}
show(disagreements);
show(['9007199254740993.0', '4503599627370497.5', '4503599627370496.5', '0.000000000000000000000001',
  '.5', '5.', '+007', '999999999999999999', '9223372036854775808', '1e3'].map(Number));
show(Object.is(Number('-0.0'), -0), String(Number('-Infinity')));
show([9.9996, 999.96, 9999.6, 1234.5, -1.5, 12345.6, 1.005].map(x => x.toPrecision(4)));

// Copies between the same shapes, until something differs.
const assign = source => Object.assign({ b: 0 }, source);
for (const a of [1, 2, 3, 4, 5, 6, 0.5, 'text']) show(assign({ a, b: a }), { z: 1, ...{ a, z: a } });
Object.defineProperty(Object.prototype, 'a', { set(v) { show('set', v); }, configurable: true });
show(assign({ a: 1, b: 2 }), assign({ a: 1, b: 2 }), { z: 1, ...{ a: 1, z: 2 } });
delete Object.prototype.a;
show(assign({ a: 1, b: 2 }), assign(Object.assign({ a: 1, b: 2 }, ['element'])));

// `in`, while the prototype changes.
const parent = {};
const child = Object.create(parent);
const has = object => 'name' in object;
const answers = [has(child), has(child), has(child), has(child)];
parent.name = undefined;
answers.push(has(child));
delete parent.name;
answers.push(has(child), has(() => {}), has(new Proxy({}, { has: () => true })), 'length' in []);
show(answers);
try { has('text'); } catch (error) { show(error.message); }

// A bound function keeps what its target said at the time.
function target(a, b, c) { return [a, b, c]; }
const bound = target.bind(null, 1);
Object.defineProperty(target, 'name', { value: 'renamed' });
show(bound.name, bound.length, target.bind().name, bound.bind(0, 1, 2, 3).length, Reflect.ownKeys(bound));
show((async (a, b = 1) => a + b).bind().length, Object.freeze(Math.max.bind()).name);

// Local fields follow the time and the zone.
process.env.TZ = 'Asia/Jakarta';
const date = new Date(Date.UTC(-1, 11, 31, 20));
const fields = () => [date.getFullYear(), date.getMonth(), date.getDate(), date.getHours()];
show(fields());
process.env.TZ = 'UTC';
show(fields());
show(date.setMonth(1) < 0, fields(), date.setTime(NaN), fields());

show([[-7n, 2n], [7n, -2n], [-(2n ** 62n), -1n], [-(2n ** 63n), -1n]].map(
    ([a, b]) => `${a / b} ${a % b} ${a & b} ${a | b} ${a ^ b}`));

// Long text, which is read eight bytes at a time.
const ascii = String.fromCharCode(...Array.from({ length: 127 }, (_, i) => i));
show(ascii.toUpperCase(), ascii.toLowerCase(), `${ascii}\ud800é`.toUpperCase().slice(-4));
show(`${ascii}\ud800`.toLowerCase().slice(-2), 'cafe\u0301s'.normalize(), '\u0301e'.normalize().length);
show([...Buffer.from(`${ascii.repeat(9)}?\ud800`).subarray(-4)], JSON.stringify(ascii).length);
show(Buffer.from('aB0fzz11', 'hex').toString('hex'), Buffer.from('abc', 'hex').length);
const haystack = Buffer.from(`..${'ab'.repeat(20)}a-b abb`).subarray(2);
show(['abb', 'a-b', 'aab', 'b', 'b abb.'].map(needle => haystack.indexOf(needle, 2)));

for (const Type of [Int8Array, Uint8Array, Uint16Array, Int32Array, Float32Array, Float64Array]) {
  const list = new Type(new Float64Array(1003).map((_, i) => i * 0.75 - 200)).subarray(3);
  show(Type.name, [-1, 0, 0.25, 255, 551.5, 551].map(x => list.indexOf(x)), new Int16Array(list)[999]);
}

show([[0.5, 0], [2.5, 0], [1.005, 2], [1.45, 1], [8.345, 2], [0.1, 25], [5e-324, 2], [1e20, 3], [0, 12]].map(
    ([x, places]) => x.toFixed(places)));

// ASCII in English has an order of its own, which must be the collator's.
const { compare } = new Intl.Collator('en');
const word = () => Array.from({ length: random(4) }, () =>
  (random(2) ? 'aAbB'[random(4)] : String.fromCharCode(30 + random(100)))).join('');
const pairs = Array.from({ length: 3000 }, () => [word(), word()]);
const printable = [...ascii.slice(32)];
show(pairs.filter(([a, b]) => a.localeCompare(b, 'en') !== compare(a, b)));
// It may stop early, so what comes later must not matter: marks, contractions, ignored characters.
const tails = ['', '\u0301', '\u0338', '\u00b7', '\u200b', '\u0306a', 'é', '世'];
const tailed = printable.flatMap((start) => tails.map((tail) => `a${start}${tail}`));
show(tailed.filter((a) => tailed.some((b) => a.localeCompare(b, 'en') !== compare(a, b))));
show(printable.sort((a, b) => a.localeCompare(b, 'en')).join(''));
