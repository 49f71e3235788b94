// Seeded makers of the values that the sweeps pass: extreme numbers, odd strings, proxies, buffers
// that shrink or detach, and getters and callbacks that damage the other arguments.
'use strict';

const builtin = process.getBuiltinModule;

let state = 1;

function random(bound) {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 0) % bound;
}

/** Makes what follows depend on nothing but the arguments. */
function startRound(name, round, seed) {
  state = seed;
  for (const c of `${round} ${name}`) state = Math.imul(state ^ c.charCodeAt(0), 0x01000193);
  state ||= 1;
  sabotages = [];
}

const pick = (list) => list[random(list.length)];

/** What the values of the present call do to themselves when any hostile one is touched. */
let sabotages = [];

function sabotage() {
  for (const act of sabotages.splice(0)) {
    try {
      act();
    } catch {
      // An earlier act may have made this one impossible.
    }
  }
}

function fragile(value, ...acts) {
  const act = pick(acts);
  sabotages.push(() => act(value));
  return value;
}

const hostile = (value) => () => {
  sabotage();
  return value;
};

const NUMBERS = [
  0, -0, 1, 2, 3, 4, 7, 8, 15, 16, 17, 36, 100, 255, -1, -2, -16, 0.5, -1.5, 65536, 0x110000,
  2 ** 31 - 1, 2 ** 31, -(2 ** 31), 2 ** 32 - 1, 2 ** 32, 2 ** 53 - 1, 2 ** 53, -(2 ** 53), 2 ** 63,
  -(2 ** 63), 8.64e15, 1e21, 1e308, 5e-324, NaN, Infinity, -Infinity,
];
const SMALL = [0, 1, 2, 4, 8, 12, 16];
const BIGINTS = [0n, 1n, -1n, 2n ** 31n, 2n ** 63n, -(2n ** 64n), 864n * 10n ** 19n, 2n ** 1100n];
const STRINGS = [
  '', ' ', 'a', 'abc', '0', '-1', '1e400', '\0', '\ud800', '\udc00a', '😀', 'İß', '%', '%E0%A4%A',
  '%s%d%j%o%O%i%f%c', '$1$<a>$`$&', '(', '\\', '/', '..', '//a/../b', 'C:\\a', '*.{a,b}', '[', '=',
  'a=1&b=%', '{"a":[1,{"__proto__":2}]}', 'length', '__proto__', '4294967295', 'g', 'dv', 'xn--',
  'xn--9999999a', 'http://a:b@c.d:1/e?f#g', 'file:///a%2F', 'http://[::1', 'text/a;b="', 'AA==',
  'utf8', 'hex', 'base64', 'base64url', 'utf16le', 'latin1', 'ascii', 'NFKD', 'en', 'tr', 'red',
  'ja-u-ca-japanese-nu-hanidec', 'und-x-a', 'UTC', 'Asia/Tokyo', '+23:59', 'hebrew', 'chinese',
  '2020-02-29', '+275760-09-13T00:00Z[UTC]', '-271821-04-20T00:00', 'P4294967295Y', '-PT1.5S',
  'PT9007199254740991S', 'year', 'month', 'day', 'hour', 'nanosecond', 'next', 'region',
];
const OPTIONS = {
  number: `maxByteLength length depth breakLength compact maxArrayLength maxStringLength year month
    day hour second nanosecond eraYear years months weeks days hours seconds nanoseconds size
    roundingIncrement fractionalSecondDigits fractionalDigits maximumFractionDigits port
    minimumSignificantDigits minimumIntegerDigits`.split(/\s+/),
  string: `type encoding timeZone calendar largestUnit smallestUnit unit relativeTo offset era
    monthCode style mode alphabet name message root dir base ext pathname hostname protocol
    numberingSystem`.split(/\s+/),
  any: `value get set raw cause transfer stream fatal showHidden showProxy getters sorted colors
    numericSeparator padding options args query has keys then next constructor`.split(/\s+/),
};

function options() {
  const bag = {};
  for (let count = 1 + random(12); count > 0; count--) {
    const kind = pick(['number', 'number', 'string', 'any']);
    const value = pick({ number: NUMBERS, string: STRINGS, any: [true, true, null, [], {}] }[kind]);
    const get = hostile(value);
    Object.defineProperty(bag, pick(OPTIONS[kind]), { get, enumerable: true, configurable: true });
  }
  return bag;
}

const detach = (buffer) => buffer.transfer();

const memory = () => fragile(new ArrayBuffer(32, { maxByteLength: 64 }), detach,
  (buffer) => buffer.resize(0), (buffer) => buffer.resize(9), (buffer) => buffer.resize(64));

const VIEWS = [
  Uint8Array, Uint8Array, Uint8ClampedArray, Int16Array, Int32Array, Float16Array, Float64Array,
  BigInt64Array,
];

const list = (items) => fragile(items, Object.freeze, (array) => (array.length = 0),
  (array) => (array.length = 1), (array) => array.push(0.5, 'x'), (array) => (array[1e6] = 1));

function spoilt(view, act) {
  act(view.buffer);
  return view;
}

function nested(wrap) {
  let value = {};
  for (let i = 0; i < 300; i++) value = wrap(value);
  return value;
}

function revoked(target) {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
}

function meddling(target) {
  const { proxy, revoke } = Proxy.revocable(target, new Proxy({}, { get: hostile(undefined) }));
  return fragile(proxy, () => {}, revoke);
}

const PRIMITIVES = {
  undefined: () => undefined,
  null: () => null,
  boolean: () => random(2) === 0,
  symbol: () => pick([Symbol(), Symbol.iterator, Symbol.for('a')]),
  bigint: () => pick(BIGINTS),
  number: () => pick(NUMBERS),
  small: () => pick(SMALL),
  string: () => pick(STRINGS),
  rope: () => pick(STRINGS).padEnd(40, 'é') + pick(STRINGS).repeat(9).slice(1),
};

const MEDDLERS = {
  hostileNumber: () => ({ valueOf: hostile(pick(random(2) ? NUMBERS : SMALL)) }),
  hostileBigInt: () => ({ valueOf: hostile(pick(BIGINTS)) }),
  hostileString: () => ({ toString: hostile(pick(STRINGS)) }),
  callback: () => hostile(pick([true, false, -1, NaN, 1n, 'a', undefined, {}, [1]])),
  options,
};

const OBJECTS = {
  object: () => fragile({ a: 1, b: 0.5, 0: 'x' }, Object.freeze, (object) => delete object.b),
  bare: () => ({ __proto__: null }),
  thrower: () => () => {
    throw undefined;
  },
  maker: () => {
    const made = any().value;
    return function () {
      sabotage();
      return made;
    };
  },
  class: () => class extends Array {},
  integers: () => list([3, 1, 2, 5, 4]),
  doubles: () => list([0.5, NaN, -0]),
  holes: () => list([1, , 'a', , {}]),
  mixed: () => list([any().value, any().value]),
  entries: () => list([['a', 1], [{}, 2]]),
  meddlers: () => list([MEDDLERS.hostileNumber(), MEDDLERS.hostileString(), 1, 2]),
  getterInArray: () => list(Object.defineProperty([1, 2, 3, 4], 1, { get: hostile(2) })),
  species: () => {
    const constructor = { [Symbol.species]: OBJECTS.maker() };
    const make = pick([OBJECTS.integers, OBJECTS.view, OBJECTS.memory, OBJECTS.regexp]);
    return Object.assign(make(), { constructor });
  },
  vast: () => Object.assign([1], { length: 2 ** 32 - 1 - random(2) }),
  arrayLike: () => ({ length: pick(NUMBERS), 0: 1, [2 ** 53 - 2]: 2 }),
  arguments: () => Function('a', 'return arguments')(1, 2),
  cycle: () => {
    const array = [1];
    array.push(array, { array });
    return array;
  },
  deep: () => nested(pick([(inner) => [inner], (inner) => ({ inner })])),
  revoked: () => revoked(pick([{}, [], function () {}])),
  proxy: () => meddling(pick([{ a: 1 }, [1, 2], function () {}, new Uint8Array(2), new Error()])),
  boxed: () => Object(pick(['abc', 1, 1n, true, Symbol()])),
  memory,
  fixedMemory: () => fragile(new ArrayBuffer(16), detach),
  sharedMemory: () => new SharedArrayBuffer(16, { maxByteLength: 32 }),
  view: () => new (pick(VIEWS))(memory(), pick([0, 8, 16]), pick([undefined, 2])),
  bytes: () => new Uint8Array(memory(), pick([0, 8]), pick([undefined, 16])),
  fixedView: () => new (pick(VIEWS))(OBJECTS.fixedMemory(), 8),
  sharedView: () => new (pick([Int32Array, ...VIEWS]))(OBJECTS.sharedMemory()),
  detachedView: () => spoilt(new (pick(VIEWS))(new ArrayBuffer(16), 8), detach),
  strandedView: () => spoilt(new (pick(VIEWS))(memory(), 16, 2), (buffer) => buffer.resize(8)),
  dataView: () => new DataView(memory(), 8, pick([undefined, 16])),
  buffer: () => Buffer.from(memory(), pick([0, 12])).fill('é'),
  fixedBuffer: () => Buffer.from(OBJECTS.fixedMemory(), 4),
  detachedBuffer: () => spoilt(Buffer.from(new ArrayBuffer(16), 8), detach),
  buffers: () => list([OBJECTS.buffer(), OBJECTS.detachedBuffer(), OBJECTS.bytes()]),
  map: () => fragile(new Map([[1, 2], ['a', {}]]), (map) => map.clear(), (map) => map.set(3, 4)),
  set: () => fragile(new Set([1, 2, 3]), (set) => set.clear(), (set) => set.add(4).delete(1)),
  setLike: () => ({ size: pick(NUMBERS), has: hostile(true), keys: OBJECTS.generator }),
  weakMap: () => new WeakMap(),
  weakSet: () => new WeakSet(),
  weakRef: () => new WeakRef({}),
  registry: () => new FinalizationRegistry(() => {}),
  regexp: () => fragile(
    Object.assign(pick([/(?<a>a)|(b)/g, /(?:)/uy, /./dgs]), { lastIndex: pick(SMALL) }),
    Object.freeze, (regexp) => regexp.compile('(x)(y)', 'g'),
    (regexp) => (regexp.lastIndex = 2 ** 53)),
  oddRegexp: () => {
    const results = [{ 0: pick(STRINGS), index: pick(NUMBERS), length: pick(NUMBERS), groups: 1 }];
    return Object.assign(/a/g, { exec: () => results.pop() ?? null });
  },
  date: () => fragile(new Date(pick(NUMBERS)), (date) => date.setTime(NaN)),
  error: () => Object.assign(new AggregateError([1], 'm', { cause: any().value }), {
    [pick(['stack', 'name', 'message', 'errors'])]: any().value,
  }),
  promise: () => Promise.resolve(1),
  thenable: () => ({ then: (resolve) => resolve(sabotage()) }),
  generator: () => (function* () {
    yield 1;
    yield sabotage();
  })(),
  asyncGenerator: () => (async function* () {
    yield 1;
  })(),
  iterator: () => pick([
    () => OBJECTS.integers().values(), () => OBJECTS.map().entries(), () => OBJECTS.set().keys(),
    () => 'a😀'[Symbol.iterator](), () => 'aa'.matchAll(/a/g), () => OBJECTS.view().entries(),
    () => OBJECTS.generator().map(String), () => Iterator.from({ next: hostile(1) }),
    () => new URLSearchParams('a').keys(), () => OBJECTS.segments()[Symbol.iterator](),
  ])(),
  stack: () => new (pick([DisposableStack, AsyncDisposableStack]))(),
  url: () => new URL(pick(['http://a:b@c.d:1/e?f#g', 'file:///a', 'data:,a', 'a://b'])),
  parameters: () => fragile(new URLSearchParams('a=1&b=2&a'), (query) => query.delete('a')),
  blob: () => new (builtin('buffer').File)(['abc'], 'name'),
  mime: () => new (builtin('util').MIMEType)('a/b;c=d'),
  mimeParameters: () => OBJECTS.mime().params,
  codec: () => pick([
    () => new TextDecoder(pick(['utf-8', 'utf-16be', 'shift_jis'])), () => new TextEncoder(),
    () => new (builtin('string_decoder').StringDecoder)(pick(['utf8', 'utf16le', 'base64'])),
  ])(),
  emitter: () => new (builtin('events'))(),
  target: () => pick([new EventTarget(), new AbortController().signal, new Event('a')]),
  zoned: () => new Temporal.ZonedDateTime(pick([0n, 864n * 10n ** 19n, -864n * 10n ** 19n]),
    pick(['UTC', 'America/New_York', '-23:59']), pick(['iso8601', 'iso8601', 'hebrew', 'japanese'])),
  plain: () => {
    const zoned = OBJECTS.zoned();
    const date = zoned.toPlainDate();
    return pick([
      () => date, () => zoned.toPlainTime(), () => zoned.toPlainDateTime(), () => zoned.toInstant(),
      () => date.toPlainYearMonth(), () => date.toPlainMonthDay(),
    ])();
  },
  duration: () =>
    Temporal.Duration.from(pick(['P1M1DT1H', '-P4294967295Y', 'PT9007199254740991S', 'PT0S'])),
  service: () => new Intl[pick([
    'Collator', 'DateTimeFormat', 'DurationFormat', 'ListFormat', 'Locale', 'NumberFormat',
    'PluralRules', 'RelativeTimeFormat', 'Segmenter',
  ])]('en'),
  names: () => new Intl.DisplayNames('en', { type: pick(['language', 'region', 'currency']) }),
  segments: () => new Intl.Segmenter('en').segment('a😀'),
};

const MAKERS = { ...PRIMITIVES, ...MEDDLERS, ...OBJECTS };

/** What parameters most often are. */
const TYPICAL = `small small small number string string callback callback options options duration
  hostileNumber hostileNumber integers bytes buffer buffers memory set sharedView`
  .split(/\s+/).map((name) => [name, MAKERS[name]]);

const GROUPS = [...[PRIMITIVES, MEDDLERS, OBJECTS, OBJECTS].map(Object.entries), TYPICAL, TYPICAL];

function make([name, maker]) {
  try {
    const value = maker();
    const isShown = Object(value) !== value && typeof value !== 'symbol';
    return { value, text: isShown ? `${name} ${escape(value)}` : name };
  } catch {
    return { value: undefined, text: 'undefined' };
  }
}

const any = () => make(pick(pick(GROUPS)));

/** The same to a conversion or to a reader of properties, but it sabotages the call. */
function disguise({ value, text }) {
  const mask = Object(value) === value ? meddling(value) : { [Symbol.toPrimitive]: hostile(value) };
  return { value: mask, text: `disguised ${text}` };
}
