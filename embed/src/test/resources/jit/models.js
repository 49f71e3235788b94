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
