test('objects built alike have the same map', () => {
  const point = (x, y) => ({ x, y });
  const early = point(1, 2);
  assert.sameValue(%HaveSameMap(early, point(3, 4)), true);
  assert.sameValue(%HaveSameMap(early, { y: 1, x: 2 }), false);
  assert.sameValue(%HaveSameMap(early, point(0.5, 2)), true);
  assert.throws(TypeError, () => %HaveSameMap(early, 1));
});

test('deleting any property but the last makes a dictionary', () => {
  const object = { a: 1, b: 2, c: 3 };
  delete object.c;
  assert.sameValue(%HasFastProperties(object), true);
  delete object.a;
  assert.sameValue(%HasFastProperties(object), false);
});

test('elements widen', () => {
  const array = [1, 2];
  const kinds = () => [
    %HasSmiElements(array), %HasDoubleElements(array), %HasObjectElements(array),
    %HasDictionaryElements(array),
  ].map(Number).join('');
  assert.sameValue(kinds(), '1000');
  array.push(0.5);
  assert.sameValue(kinds(), '0100');
  array.push('text');
  assert.sameValue(kinds(), '0010');
  array[1e9] = 1;
  assert.sameValue(kinds(), '0001');
  assert.sameValue(%IsSmi(2 ** 31 - 1) && !%IsSmi(2 ** 31) && !%IsSmi(-0), true);
});

test('a function is deoptimised on request', () => {
  function twice(x) { return 2 * x; }
  optimize(twice, [1]);
  twice(1);
  assertTier(%GetOptimizationStatus(twice), 1 | 8);
  %DeoptimizeFunction(twice);
  assertInvalidated(twice, 'requested');
  assertTier(%GetOptimizationStatus(twice), 1 | 64);
  assert.sameValue(twice(4), 8);
});

test('a compiled function that is never to be optimised goes back to the interpreter', () => {
  function where() { return %IsBeingInterpreted(); }
  optimize(where, []);
  assertTier(where(), false);
  %NeverOptimizeFunction(where);
  optimize(where, []);
  assert.sameValue(where(), true);
  assert.sameValue(%GetOptimizationStatus(where), 1 | 2 | 64);
});
