test('a function is compiled on request', () => {
  function add(a, b) { return a + b; }
  optimize(add, [1, 2]);
  assertInterpreted(add);
  assert.sameValue(add(3, 4), 7);
  assertOptimized(add);
  assert.sameValue(add(2 ** 31 - 1, 1), 2 ** 31);
  assertDeoptimized(add, 'int overflow');
});

test('a hot function is compiled in the background', () => {
  function square(x) { return x * x; }
  function drive() {
    do assert.sameValue(square(12), 144);
    while (assertsTiers && %GetTier(square) !== 'compiled');
  }
  %NeverOptimizeFunction(drive);
  drive();
  assert.sameValue(square(13), 169);
  assertOptimized(square);
  assertTiers(eventsOf('optimized', square)[0]?.detail === 'CALL hot function', 'wrong reason');
});

test('a cold function stays interpreted', () => {
  function cold() { return %CurrentTier(); }
  for (let i = 0; i < 10; i++) assertTier(cold(), 'interpreted');
  assert.sameValue(typeof cold(), 'string');
});

test('a barred function stays interpreted however hot it is', () => {
  function barred(x) { return x + 1; }
  %NeverOptimizeFunction(barred);
  let total = 0;
  for (let i = 0; i < 20000; i++) total = barred(total);
  optimize(barred, [1]);
  assert.sameValue(barred(total), 20001);
  assertInterpreted(barred);
});

test('closures share compiled code but not their variables', () => {
  const make = (n) => function count() { return ++n; };
  const first = make(0);
  const second = make(100);
  optimize(first, []);
  assert.sameValue(first(), 4);
  assert.sameValue(second(), 101);
  assertOptimized(second);
});

test('code compiled again covers what made it leave', () => {
  function multiply(a, b) { return a * b; }
  optimize(multiply, [2, 3]);
  assert.sameValue(multiply(0, -1), -0);
  assertInterpreted(multiply);
  optimize(multiply, [2, 3]);
  assert.sameValue(multiply(0, -1), -0);
  assert.sameValue(multiply(65536, 65536), 2 ** 32);
  assertOptimized(multiply);
});

test('no function deoptimises for ever', () => {
  const holey = [1, , 3];
  const values = [1, -1, 0, -0, 0.5, 2 ** 31 - 1, NaN, 'ab', '1', undefined, null, true, { x: 1 },
    { y: 1, x: 0.5 }, { get x() { return 1; } }, [1], [0.5], holey, new Uint32Array([-1]), () => 1,
    Math.abs, new Proxy({}, {}), Object.freeze([1]), new String('s')];
  const bodies = ['a + b', 'a * b', 'a / b', 'a % b', '-a', 'a >>> b', 'a < b', 'a == b', 'a === b',
    'a.x', 'a.x = b', 'a[b]', 'a[b & 3] = b', 'a.length', 'a(b)', 'new a(b)', 'a instanceof b',
    'Math.floor(a)', 'Math.abs(a)', 'Math.max(a, b)', 'a.charCodeAt(b)', 'a.pop()', '++a', 'b in a',
    '[...a]', '({ a, b })', 'a ? b : 0'];
  bodies.forEach((body, n) => {
    const f = eval(`(function f${n}(a, b) { try { return ${body}; } catch { return 'threw'; } })`);
    const sweep = () => {
      for (const a of values) {
        for (const b of values) {
          if (%GetTier(f) !== 'compiled') %OptimizeFunctionOnNextCall(f);
          f(a, b);
        }
      }
    };
    %NeverOptimizeFunction(sweep);
    f(1, 1);
    sweep();
    sweep();
    const compilations = eventsOf('optimized', f).length;
    sweep();
    assertTiers(eventsOf('optimized', f).length === compilations, `${body} does not settle`);
    assertOptimized(f);
  });
});
