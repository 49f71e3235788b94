test('no NaN from a typed array becomes a hole', () => {
  const floats = new Float64Array([0.5]);
  const stores = [
    function plain(array, x) { array[0] = x; },
    function negated(array, x) { array[0] = -x; },
    function scaled(array, x) { array[0] = x * 1; },
    function loaded(array) { array[0] = floats[0]; },
  ];
  stores.forEach((store) => optimize(store, [[0.5], 0.5]));
  for (const store of stores) {
    for (const bits of [0x7ff000000bada000n, 0xfff000000bada000n]) {
      new BigUint64Array(floats.buffer)[0] = bits;
      const array = [0.5];
      store(array, floats[0]);
      assert.sameValue(array[0], NaN);
      assertOptimized(store);
    }
  }
});

test('an iterator that is made only to be closed reads no element again', () => {
  const log = [];
  const array = Object.defineProperty([1, 2, 3], 0, { get: () => log.push('read') });
  function first() { for (const value of array) return value; }
  Object.getPrototypeOf([].values()).return = function () {
    log.push(this.next().value);
    return {};
  };
  optimize(first, []);
  log.length = 0;
  first();
  assert.sameValue(log.join(), 'read,2');
  assertOptimized(first);
});

test('an array of booleans keeps its holes, and widens for anything else', () => {
  function toggle(flags, i) { flags[i] = !flags[i]; return flags[i]; }
  function assign(flags, value) { flags[0] = value; }
  optimize(toggle, [[true, false], 1]);
  optimize(assign, [[true], false]);
  const flags = new Array(4).fill(true, 0, 3);
  assert.sameValue(toggle(flags, 1), false);
  assign(flags, false);
  assertOptimized(toggle);
  assertOptimized(assign);
  assert.sameValue(`${flags.slice().reverse()} ${flags.indexOf(true)} ${3 in flags}`, ',true,false,false 2 false');
  assert.sameValue(flags.includes(1), false);
  assert.sameValue(`${flags.concat([1], [true])}`, 'false,false,true,,1,true');
  assign(flags, 0);
  assertDeoptimized(assign, 'wrong kind of element');
  assert.sameValue(`${flags}`, '0,false,true,');
});

test('an array of ints widens when it is given a boolean', () => {
  const mixed = new Array(3);
  mixed[2] = 1;
  mixed[0] = true;
  assert.sameValue(JSON.stringify(mixed), '[true,null,1]');
});

test('an array that has no store yet takes elements in any order', () => {
  const backwards = new Array(10000);
  for (let i = 9999; i >= 0; i -= 3333) backwards[i] = i;
  assert.sameValue(`${Object.keys(backwards)}`, '0,3333,6666,9999');
  const pushed = new Array(2);
  pushed.push(0.5);
  assert.sameValue(`${pushed} ${pushed.length} ${0 in pushed}`, ',,0.5 3 false');
  assert.sameValue(`${new Array(3).fill('x', 1)} ${new Array(2).pop()}`, ',x,x undefined');
});

test('compiled code reads a frozen array and a queue', () => {
  function at(array, i) { return array[i]; }
  const frozen = Object.freeze([1, 2.5]);
  const queue = Array.from({ length: 2000 }, (_, i) => i);
  queue.shift();
  optimize(at, [frozen, 0], [queue, 0], [[7], 0]);
  assert.sameValue(at(frozen, 1), 2.5);
  for (let i = 0; i < 1999; i++) assert.sameValue(at(queue, i), i + 1);
  assertOptimized(at);
});

test('a sealed queue keeps its elements', () => {
  const queue = Array.from({ length: 600 }, (_, i) => i);
  queue.shift();
  Object.seal(queue)[0] = 'wider';
  assert.throws(TypeError, () => queue.pop());
  assert.sameValue(Reflect.set(queue, 'length', 3), false);
  assert.sameValue(`${queue.length} ${queue[0]} ${queue.at(-1)}`, '599 wider 599');
});

test('instanceof a built-in is compiled', () => {
  function isList(value) { return value instanceof Array; }
  optimize(isList, [[]], [{}]);
  assert.sameValue(isList([]) && !isList(new Map()), true);
  assertOptimized(isList);
  Object.defineProperty(Array, Symbol.hasInstance, { value: () => false });
  assert.sameValue(isList([]), false);
});

test('a compiled DataView agrees with the built-ins, for each type and order', () => {
  const types = ['Int8', 'Uint8', 'Int16', 'Uint16', 'Int32', 'Uint32', 'Float16', 'Float32', 'Float64'];
  for (const type of types) {
    const swap = new Function('view', 'at', 'x', 'little',
        `view.set${type}(at, x, little); return view.get${type}(at) + ' ' + view.get${type}(at, 1)`);
    const buffer = new ArrayBuffer(16, { maxByteLength: 16 });
    const view = new DataView(buffer, 3);
    const calls = [-1, 200, 70000.5, 2 ** 32 - 2, NaN].flatMap((x) => [[view, 1, x, true], [view, 5, x]]);
    const expected = calls.map((call) => swap(...call));
    optimize(swap, calls[0]);
    calls.forEach((call, i) => assert.sameValue(swap(...call), expected[i]));
    assertOptimized(swap);
    buffer.resize(8);
    assert.throws(RangeError, () => swap(view, 5, 1));
  }
});

test('for…in reads values by ordinal only where that is right', () => {
  function values(object, from, change) {
    let text = '';
    for (const key in object) {
      change(object);
      text += from[key];
    }
    return text;
  }
  const same = (object, change = () => {}) => values(object, object, change);
  const pair = { a: 1, b: 2 };
  optimize(values, [pair, pair, () => {}], [pair, { b: 3, a: 4 }, Object]);
  assert.sameValue(same({ a: 5, b: 6.5 }), '56.5');
  assert.sameValue(values(pair, { b: 3, a: 4 }, Object), '43');
  assert.sameValue(same({ a: 1, b: 2 }, (object) => object.b++), '14');
  assert.sameValue(same({ a: 1, b: 2, c: 3 }, (object) => delete object.b), '13');
  assert.sameValue(same({ get a() { return 7; }, b: 8 }), '78');
  assert.sameValue(same(Object.assign(Object.defineProperty({}, 'hidden', { value: 0 }), pair)), '12');
});
