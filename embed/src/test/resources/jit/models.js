// Seeded runs of operations on the engine's representations, beside models too simple to be wrong.

function random(seed) {
  let state = seed * 2654435761;
  return (bound) => ((state = (Math.imul(state, 1103515245) + 12345) >>> 0) >>> 8) % bound;
}

const VALUES = [1, 2, -0, 0.5, -(2 ** 31), NaN, true, 'text', undefined];

test('elements of every kind, queues too, act as a map from indices', () => {
  for (let seed = 0; seed < 12; seed++) {
    const next = random(seed);
    const value = () => VALUES[next(seed % 3 === 0 ? VALUES.length : 2 * (seed % 3))];
    const array = Array.from({ length: seed < 3 ? 5 : 540 }, value);
    const model = [...array].map((held) => ({ held }));
    const actions = [
      () => assert.sameValue(array.shift(), model.shift()?.held),
      () => assert.sameValue(array.shift(), model.splice(0, 1)[0]?.held),
      (held) => assert.sameValue(array.push(held), model.push({ held })),
      (held) => assert.sameValue(array.unshift(held), model.splice(0, 0, { held }) && model.length),
      () => assert.sameValue(array.pop(), model.pop()?.held),
      (held, i) => (model[i] = { held: (array[i] = held) }),
      (held, i) => assert.sameValue(array[i], model[i]?.held),
      (held, i) => assert.sameValue(i in array, model[i] !== undefined),
      (held, i) => delete array[i] && (i >= model.length || (model[i] = undefined)),
      () => next(9) || (array.length = model.length = Math.max(0, model.length + next(7) - 3)),
      () => next(9) || assert.sameValue(array.slice(-1)[0], model.at(-1)?.held),
    ];
    for (let step = 0; step < 250; step++) {
      actions[next(actions.length)](value(), next(model.length + 2));
      assert.sameValue(array.length, model.length);
    }
    if (seed % 2) Object.freeze(array);
    assert.sameValue(Object.keys(array).length, model.filter(Boolean).length);
    model.forEach((entry, i) => assert.sameValue(array[i], entry?.held));
  }
});

test('a long array changes at its front as its reverse does at its end', () => {
  for (let seed = 0; seed < 4; seed++) {
    const next = random(seed);
    const values = () => Array.from({ length: next(4) }, () => VALUES[next(2 + 2 * seed)]);
    const array = Array.from({ length: 4100 }, (_, i) => i);
    const model = array.toReversed();
    const take = (count) => model.splice(model.length - count).reverse();
    const actions = [
      (added) => assert.sameValue(array.unshift(...added), model.push(...added.reverse())),
      (added, count) => {
        assert.sameValue(`${array.splice(0, count, ...added)}`, `${take(count)}`);
        model.push(...added.reverse());
      },
      (added) => assert.sameValue(array.push(...added), model.unshift(...added.reverse())),
      () => assert.sameValue(array.pop(), model.shift()),
      (added, count) => {
        const removed = array.splice(-5, count, ...added).reverse();
        assert.sameValue(`${removed}`, `${model.splice(5 - count, count, ...added.reverse())}`);
      },
      (added, count) => array.fill(added[0], 1, 1 + count) && model.fill(added[0], -1 - count, -1),
      (added, count) => {
        array.copyWithin(1, 2, 2 + count);
        model.copyWithin(-1 - count, -2 - count, -2);
      },
      () => assert.sameValue(`${array.slice(1, 4)}`, `${model.slice(-4, -1).reverse()}`),
      (added, count) => assert.sameValue(array.includes(array[count]), true),
      (added, count) => {
        const found = model.lastIndexOf(array[count]);
        assert.sameValue(array.indexOf(array[count]), found < 0 ? -1 : model.length - 1 - found);
      },
      () => next(8) || assert.sameValue(array.includes('absent'), false),
    ];
    for (let step = 0; step < 150; step++) actions[next(actions.length)](values(), next(4));
    assert.sameValue(array.length, model.length);
    model.reverse().forEach((value, i) => assert.sameValue(array[i], value));
  }
});

test('sparse elements act as a sorted map while they grow and shrink', () => {
  const next = random(1);
  const sparse = [];
  const model = new Map();
  for (let step = 0; step < 6000; step++) {
    const index = 1e6 + 1024 * next(500);
    if (next(6000) > step) model.set(index, (sparse[index] = step));
    else model.delete(index, delete sparse[index]);
    const probe = 1e6 + 1024 * next(500);
    assert.sameValue(sparse[probe], model.get(probe));
  }
  assert.sameValue(`${Object.keys(sparse)}`, `${[...model.keys()].sort((a, b) => a - b)}`);
});

test('a table of pending numbers does not keep a place for each that it has had', () => {
  const pending = {};
  for (let id = 0; id < 5000; id++) {
    pending[id] = id;
    delete pending[id - 2];
  }
  assert.sameValue(`${Object.entries(pending)}`, '4998,4998,4999,4999');
  assert.sameValue(%HasDictionaryElements(pending), true);
});

test('a number is read from the start of a slice as from a flat string', () => {
  for (const start of [' \n-1.5e+3-2', '+.5.5', '0x1Fe+1', '-Infinityx', '12 3', '1e-', '--1', '٣']) {
    const slice = `?${start}${' and more'.repeat(20)}`.slice(1);
    assert.sameValue(parseFloat(slice), parseFloat(start));
    assert.sameValue(parseInt(slice), parseInt(start));
  }
});

test('shapes and dictionaries act as an ordered map', () => {
  for (let seed = 0; seed < 20; seed++) {
    const next = random(seed);
    let object = {};
    const model = new Map();
    for (let step = 0; step < 100; step++) {
      const key = `k${next(seed * 5 + 3)}`;
      const action = next(20);
      if (action < 12) model.set(key, (object[key] = VALUES[next(VALUES.length)]));
      else if (action < 14) object = { ...object };
      else if (action < 16) object = Object.assign({}, object);
      else if (action === 16 && seed % 2) model.delete(key, delete object[key]);
      assert.sameValue(key in object, model.has(key));
    }
    const keys = [];
    for (const key in object) keys.push(key);
    assert.sameValue(keys.join(), [...model.keys()].join());
    model.forEach((value, key) => assert.sameValue(object[key], value));
  }
});

test('ropes and slices act as a list of code units', () => {
  for (let seed = 0; seed < 20; seed++) {
    const next = random(seed);
    // Long ropes merge their tiny pieces.
    let text = 'long'.repeat(seed < 2 ? 17000 : 0);
    let model = [...text];
    const kept = [];
    for (let step = 0; step < 60; step++) {
      const piece = ['a', 'é', '世界', 'a longer piece of text, to be worth a rope'][next(4)];
      const [from, to] = [next(4), model.length - next(4)];
      const action = next(6);
      if (action < 2) [text, model] = [text + piece, [...model, ...piece]];
      else if (action === 2) [text, model] = [piece + text, [...piece, ...model]];
      else if (action === 3) [text, model] = [text.slice(from, to), model.slice(from, to)];
      else if (action === 4) assert.sameValue(text[to], model[to]);
      else kept.push([text, model]);
      assert.sameValue(text.length, model.length);
    }
    for (const [old, units] of kept) assert.sameValue(old, units.join(''));
  }
});

test('a string that is read while it grows acts as a flat one, and so do its older forms', () => {
  for (let seed = 0; seed < 10; seed++) {
    const next = random(seed);
    let text = 'start'.repeat(220);
    let model = text;
    const older = [];
    const both = (change) => ([text, model] = [change(text), [change(model), ''].join('')]);
    const same = (read) => assert.sameValue(read(text), read(model));
    const actions = [
      (piece) => both((s) => s + piece),
      (piece) => both((s) => s + piece),
      (piece) => both((s) => s + piece),
      (piece) => next(3) || both((s) => piece + s),
      (piece, near) => next(3) || both((s) => s.slice(near)),
      (piece, near) => next(3) || both((s) => s.slice(0, s.length - near)),
      (piece, near, any) => same((s) => `${s[any]} ${s.at(-near)} ${s.codePointAt(near)}`),
      (piece, near, any) => same((s) => s.slice(any, any + 50 * near)),
      (piece, near) => same((s) => `${s.endsWith(piece)} ${s.startsWith(piece, near)}`),
      (piece, near, any) => same((s) => s.indexOf(piece, any)),
      (piece, near, any) => same((s) => s.lastIndexOf(piece, near ? undefined : any)),
      (piece, near) => same((s) => `${s.slice(near) < piece} ${s > s.slice(0, 10 * near) + piece}`),
      (piece, near) => same((s) => `${s.slice(0, 12 * near) < s} ${s + piece <= s}`),
      () => older.push([text, model]),
      () => next(9) || ([text, model] = older[next(older.length || 1)] ?? [text, model]),
    ];
    for (let step = 0; step < 300; step++) {
      const piece = ['a', '', 'é', seed % 2 ? '😀' : 'bc', 'long'.repeat(22)][next(5)];
      actions[next(actions.length)](piece, next(5), next(model.length));
    }
    for (const [old, flat] of [...older, [text, model]]) assert.sameValue(old, flat);
  }
});
