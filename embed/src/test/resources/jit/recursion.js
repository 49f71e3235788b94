test('a function calls its own body with unboxed numbers', () => {
  function power(base, n) { return n === 0 ? 1.5 : base * power(base, n - 1); }
  optimize(power, [0.5, 3]);
  assert.sameValue(power(2, 10), 1536);
  assert.sameValue(power(0.5, 2), 0.375);
  assertOptimized(power);
});

test('an argument of another kind discards that code, once', () => {
  function countDown(n) { return n > 0 ? countDown(n - 1) : n; }
  optimize(countDown, [5]);
  assert.sameValue(countDown(5), 0);
  assert.sameValue(countDown(4.5), -0.5);
  assertInvalidated(countDown, 'argument of another kind');
  optimize(countDown, [4.5], ['3']);
  assert.sameValue(countDown('-1'), '-1');
  assertOptimized(countDown);
});

test('a receiver of another shape is not read as the first', () => {
  function depth(n) { return n === 0 ? this.base : 1 + this.depth(n - 1); }
  const first = { base: 10, depth };
  for (let i = 0; i < 3; i++) first.depth(4);
  %OptimizeFunctionOnNextCall(depth);
  assert.sameValue(first.depth(6), 16);
  assertOptimized(depth);
  assert.sameValue({ other: 1, base: 20, depth }.depth(6), 26);
  assertInvalidated(depth, 'argument of another kind');
});

test('code that is discarded deep down is not entered again', () => {
  const settings = { step: () => 1 };
  function walk(n, change) {
    if (n === 0) return change();
    const before = walk(n - 1, change);
    return before + walk(0, () => 0) + settings.step();
  }
  optimize(walk, [3, () => 0]);
  assert.sameValue(walk(4, () => { settings.step = () => 100; return 0; }), 400);
});

test('each closure of a recursive function keeps its own scope', () => {
  const make = (step) => function sum(n) { return n === 0 ? 0 : step + sum(n - 1); };
  const ones = make(1);
  const tens = make(10);
  tens(3);
  optimize(ones, [3]);
  assert.sameValue(ones(7), 7);
  assert.sameValue(tens(7), 70);
  assertOptimized(ones);
});

test('endless recursion is a RangeError, and every frame is on the stack', () => {
  function dive(n, bottom) { return n === bottom ? new Error().stack : dive(n + 1, bottom); }
  optimize(dive, [0, 3]);
  assert.sameValue(dive(0, 4).match(/at dive/g).length, 5);
  assert.throws(RangeError, () => dive(0, -1));
});
