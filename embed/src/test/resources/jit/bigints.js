test('a 64-bit hash is computed on longs', () => {
  const step = (h, x) => BigInt.asUintN(64, (h ^ x) * 1099511628211n);
  optimize(step, [2n ** 63n, 1n]);
  assert.sameValue(step(14695981039346656037n, 97n), 0xaf63dc4c8601ec8cn);
  assertOptimized(step);
  assert.sameValue(step(2n ** 64n + 14695981039346656037n, 97n), 0xaf63dc4c8601ec8cn);
  assertDeoptimized(step, 'BigInt too large');
});

test('division by zero and mixed types still throw', () => {
  const rest = (a, b) => (a * 31n) % b;
  optimize(rest, [5n, 7n]);
  assert.sameValue(rest(-5n, 7n), -1n);
  assertOptimized(rest);
  assert.throws(RangeError, () => rest(5n, 0n));
  optimize(rest, [5n, 7n]);
  assert.throws(TypeError, () => rest(5, 7n));
});

test('random expressions agree with the interpreter at the edges of each size', () => {
  let seed = 1;
  const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const pick = (list) => list[below(list.length)];
  const edge = (bits) => pick([(1n << bits) - 1n, -(1n << bits), (1n << bits) / 3n, -1n, 0n, 1n]);
  const SIZES = [1n, 30n, 31n, 32n, 62n, 63n, 64n, 128n];
  const expression = (depth) => pick(depth === 0 ? [
    () => 'a',
    () => 'b',
    () => `(${edge(pick(SIZES))}n)`,
  ] : [
    () => `(${expression(depth - 1)} ${pick('+-*&|^')} ${expression(below(depth))})`,
    () => `(${expression(below(depth))} ${pick('+-*&|^')} ${expression(depth - 1)})`,
    () => `(${expression(depth - 1)} ${pick('/%')} (${expression(below(depth))} | 1n))`,
    () => `(${expression(depth - 1)} ${pick(['<<', '>>'])} ${pick([0, 1, 31, 63, 64])}n)`,
    () => `BigInt.${pick(['asIntN', 'asUintN'])}(${pick([1, 32, 63, 64, 65])}, ${expression(depth - 1)})`,
  ])();
  for (let round = 0; round < 300; round++) {
    const body = `return ${expression(1 + below(4))}`;
    const compiled = new Function('a', 'b', body);
    const model = new Function('a', 'b', `${body};`);
    %NeverOptimizeFunction(model);
    const sizes = [pick(SIZES), pick(SIZES)];
    optimize(compiled, sizes.map((bits) => -(1n << bits)));
    for (let call = 0; call < 20; call++) {
      const values = sizes.map(edge);
      assert(compiled(...values) === model(...values), `${body} differs for ${values}`);
    }
  }
});
