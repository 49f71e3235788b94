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
