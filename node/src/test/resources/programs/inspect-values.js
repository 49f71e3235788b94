const show = console.log;
show(0, -0, 1.5, 1e21, NaN, 10n, true, null, undefined, Symbol('s'), 'bare', ['quoted']);
show(["it's", `it's "both"`, `'"\``, '\n\t\\\x00\x7f\x9f', '\ud800', '😀']);
show({ plain: 1, 'a-b': 2, $a: 3, 0: 4, [Symbol('key')]: 5, ['__proto__']: 6, '': 7 });
show({ get a() { throw new Error('ran'); }, set b(v) {}, get c() { return 1; }, set c(v) {} });
show({ a: { b: { c: { d: 1 } } } }, [[[[1]]]], { a: { b: { c: [] } } });
const holey = [1, 2, 3, 4];
delete holey[1];
holey[1000] = 5;
holey.length = 2000;
holey.extra = true;
show(holey, new Array(1), new Array(2 ** 32 - 1));

class Base {}
class Point extends Base { x = 1; #hidden = 2; static origin = 0; peek() { return this.#hidden; } }
show(Base, Point, class {}, new Base(), new Point(), Point.prototype, new (class extends Array {})());
show(function named() {}, () => {}, async () => {}, function* g() {}, async function* h() {});
show(Object.assign(function f() {}, { a: 1 }), Math.max, function f() {}.bind(null));
show(Object.create(null), Object.create(Object.create(null)), Object.setPrototypeOf([1], null));
show(Object.setPrototypeOf(function f() {}, null), Object.setPrototypeOf(new Map([[1, 2]]), null));
show(Math, Map.prototype, Array.prototype, { [Symbol.toStringTag]: 'own' });
show((function () { return arguments; })(1, 'two'), (function* () {})(), [].values());
show(Object(1), Object('text'), Object(false), Object(1n), Object(Symbol('s')));
show(new Date(0), new Date(NaN), /a\/b/gi, Object.assign(/x/, { extra: 1 }));

const map = new Map([[{ key: 1 }, new Set([1, 'a'])], ['b', new Map()]]);
const keys = map.keys();
keys.next();
show(map, keys, keys.next(), keys, new Set([1]).entries(), new WeakMap(), new WeakSet());
show(new (class Registry extends Map {})([[1, 2]]), [[new Map([[1, 2]]).entries()]]);
const rejected = Promise.reject(3);
rejected.catch(() => {});
show(new Promise(() => {}), Promise.resolve({ a: 1 }), rejected);
show(new Uint8Array(0), new Float64Array([0.5, -0]), new BigInt64Array(1), new ArrayBuffer(2));
show(new DataView(new ArrayBuffer(2), 1), new SharedArrayBuffer(1));

const revocable = Proxy.revocable({}, {});
revocable.revoke();
show(new Proxy({ a: 1 }, { ownKeys() { throw new Error('ran'); } }), revocable.proxy);

const outer = { inner: { list: [] } };
outer.self = outer;
outer.inner.list.push(outer.inner, outer);
const shared = {};
show(outer, [shared, shared]);

const hook = Symbol.for('nodejs.util.inspect.custom');
show({ a: { [hook]: (depth) => `depth\n${depth}` }, b: { [hook]: () => ({ other: 1 }) } });
show({ [hook]: (depth, options, inspect) => inspect({ a: {} , b: [1] }, { ...options, depth: 0 }) });

// Frames differ from one engine to another, so each error is given the same one.
const fixed = (error) => Object.assign(error, { stack: `${error}\n    at frame` });
class Failure extends Error {}
class ParseError extends Error {}
show(fixed(new Failure('a')), fixed(new ParseError('b')));
show({ nested: fixed(Object.assign(new TypeError('c'), { code: 7, name: 'Renamed' })) });
show(fixed(new AggregateError([fixed(new Error('part'))], 'whole', { cause: 'why' })));
show([Object.assign(new RangeError('no frames'), { stack: '' })]);
