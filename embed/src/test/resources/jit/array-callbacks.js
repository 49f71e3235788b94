test('each method becomes a loop with its callback inlined', () => {
  const twice = (x) => 2 * x;
  const isOdd = (x) => x % 2 === 1;
  const add = (total, x, i) => total + x * i;
  function all(array) {
    let sum = 0;
    array.forEach((x) => { sum += x; });
    return `${sum} ${array.map(twice)} ${array.filter(isOdd)} ${array.reduce(add)}`;
  }
  function search(array) {
    return `${array.some(isOdd)} ${array.every(isOdd)} ${array.find(isOdd)} ${array.findIndex(isOdd)}`;
  }
  optimize(all, [[1, 2, 3]]);
  optimize(search, [[2, 3]], [[1]], [[2]]);
  assert.sameValue(all([4, 5, 7]), '16 8,10,14 5,7 23');
  assert.sameValue(search([2, 4, 5]), 'true false 5 2');
  assert.sameValue(search([2, 4]), 'false false undefined -1');
  assert.sameValue(search([7]), 'true true 7 0');
  assertOptimized(all);
  assertOptimized(search);
  assertInlined(all, 'twice', 'isOdd', 'add');
  assertInlined(search, 'isOdd');
});

test('a check that fails in the callback keeps what was gathered', () => {
  const next = (x) => x + 1;
  const grows = (x) => x + 1 > 2;
  const add = (total, x) => total + x;
  function map(array) { return array.map(next); }
  function filter(array) { return array.filter(grows); }
  function reduce(array) { return array.reduce(add, 10); }
  for (const f of [map, filter, reduce]) optimize(f, [[1, 2, 3]]);
  const array = [1, 2, 2 ** 31 - 1, 0, 4];
  assert.sameValue(`${map(array)}`, '2,3,2147483648,1,5');
  assert.sameValue(`${filter(array)}`, '2,2147483647,4');
  assert.sameValue(reduce(array), 2 ** 31 + 16);
  assertDeoptimized(map, 'int overflow', 'next');
  assertDeoptimized(filter, 'int overflow', 'grows');
  assertDeoptimized(reduce, 'int overflow', 'add');
});

test('holes are skipped, except by find', () => {
  let visits = 0;
  const visit = () => { visits++; };
  function each(array) { array.forEach(visit); }
  function find(array) { array.find(visit); }
  optimize(each, [[1, 2]]);
  optimize(find, [[1, 2]]);
  const holey = [1, 2, 3];
  delete holey[1];
  visits = 0;
  each(holey);
  assert.sameValue(visits, 2);
  find(holey);
  assert.sameValue(visits, 5);
  assertDeoptimized(each, 'wrong kind of element');
});

test('the callback may change the array, but not how many turns there are', () => {
  let change = () => {};
  const visit = (x, i, array) => { change(array); return x; };
  function copy(array) { return array.map(visit); }
  for (const [edit, expected] of [
    [(array) => array.push(9), '1,2,3'],
    [(array) => array.pop(), '1,2,'],
    [(array) => { array[2] = 'text'; }, '1,2,text'],
  ]) {
    change = () => {};
    optimize(copy, [[1, 2]]);
    change = edit;
    assert.sameValue(`${copy([1, 2, 3])}`, expected);
  }
});

test('reducing nothing throws', () => {
  const add = (a, b) => a + b;
  function sum(array) { return array.reduce(add); }
  optimize(sum, [[1, 2]]);
  assert.throws(TypeError, () => sum([]));
});

test('a new species is obeyed', () => {
  const same = (x) => x;
  function copy(array) { return array.map(same); }
  optimize(copy, [[1]]);
  copy([1]);
  assertInlined(copy, 'same');
  class Other extends Array {}
  Object.defineProperty(Array, Symbol.species, { value: Other });
  assert(copy([1]) instanceof Other, 'the result is a plain array');
});

test('the caller catches what the callback throws', () => {
  const check = (x) => { if (x < 0) throw x; };
  function firstNegative(array) {
    try {
      array.forEach(check);
    } catch (thrown) {
      return thrown;
    }
  }
  optimize(firstNegative, [[1, -1]], [[1]]);
  assert.sameValue(firstNegative([3, -4, -5]), -4);
  assertOptimized(firstNegative);
});
