'use strict';
const { inspect, format, formatWithOptions } = require('util');

const show = (value, options) => console.log(inspect(value, options));
const quoted = (value, options) => console.log(JSON.stringify(inspect(value, options)));
const nested = { b: [1, 2, { c: new Map([['k', new Set([1n, null])]]) }], a: 'x'.repeat(70) };

for (const compact of [true, false, 1, 3]) show(nested, { compact, depth: null });
show(nested, { sorted: true, maxStringLength: 3 });
show({ a: 1, c: 2, b: 3 }, { sorted: (x, y) => (x < y ? 1 : -1) });
show([1234567.891234, -1000, 10n ** 10n, 1e21, NaN], { numericSeparator: true });
show(Array.from({ length: 30 }, (_, i) => i), { compact: 1, maxArrayLength: 20 });
quoted([1, 'a', null, undefined, , Symbol('s'), new Date(0), () => {}, { 'a-b': 1 }], { colors: true });
quoted(/^(?<n>[a-z]{2,3})\d+\k<n>|\p{L}$/u, { colors: true });
show([1, 'a'], { stylize: (text, kind) => `<${kind}:${text}>` });

const accessors = {
  get one() { return 1; },
  get both() { return { a: 1 }; },
  set both(value) {},
  get broken() { throw 'no'; },
};
for (const getters of [false, true, 'get', 'set']) show(accessors, { getters });

class Box {
  [inspect.custom](depth, options, inner) {
    return `${options.stylize('Box', 'special')}<${depth} ${options.extra} ${inner === inspect}>`;
  }
}
quoted({ box: new Box() }, { colors: true, extra: 'mine' });
show(new Box(), { customInspect: false });
show([new Proxy({ a: 1 }, {}), new (class Settings extends Set {})(), new (class FooSet extends Set {})()]);
show(new Proxy([], {}), { showProxy: true });
show([async function* f() {}, Object.setPrototypeOf(async () => {}, null), new Map([[1, 2]]).entries()]);

const frames = [1, 2, 3, 4, 5].map((n) => `    at f${n} (/p/node_modules/m/a.js:${n}:1)`).join('\n');
const cause = Object.assign(new Error('inner'), { stack: `Error: inner\n${frames}` });
const error = Object.assign(new TypeError('outer', { cause }), { stack: `TypeError: outer\n${frames}` });
show(error);
quoted(cause, { colors: true });

inspect.defaultOptions.depth = 0;
console.log({ a: { b: 1 } }, format('%O', [[1]]));
inspect.defaultOptions = { depth: 2 };
inspect.styles.number = 'red';
console.log(JSON.stringify(formatWithOptions({ colors: true }, '%s %d %o', 1, 2, 3, 4)));
console.log(inspect.colors.grey, inspect([[[[1]]]], false, 0));
