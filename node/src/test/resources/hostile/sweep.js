// Finds every built-in function of the language and of Node's pure modules, and calls it with
// awkward values. Random arguments seldom pass the first checks, so most calls are a small change to
// one that did, of this function or of the one before it.
'use strict';

const MODULES = [
  'assert', 'buffer', 'events', 'path', 'punycode', 'querystring', 'string_decoder', 'url', 'util',
];
const OTHER_GLOBALS = [
  'AbortController', 'DOMException', 'Event', 'EventTarget', 'structuredClone', 'TextDecoder',
];

/** For each prototype, the ways to make something that inherits from it: a maker and a state. */
const heirs = new Map();
const targets = [];

function findHeirs() {
  for (const entry of Object.entries({ ...PRIMITIVES, ...OBJECTS })) {
    const kinds = new Set();
    for (let i = 1; i <= 40 && entry[0] !== 'revoked'; i++) {
      const start = (state = Math.imul(i, 0x9e3779b1));
      const link = Object.getPrototypeOf(Object(make(entry).value));
      if (kinds.has(link) && i > 6) continue;
      kinds.add(link);
      for (let above = link; above !== null; above = Object.getPrototypeOf(above)) {
        heirs.getOrInsert(above, []).push({ entry, start });
      }
    }
  }
}

function visit(path, holder, seen) {
  if (Object(holder) !== holder || seen.has(holder)) return;
  seen.add(holder);
  const inner = [];
  for (const key of Reflect.ownKeys(holder)) {
    const { value, get, set } = Object.getOwnPropertyDescriptor(holder, key);
    const name = `${path}.${String(key)}`;
    for (const [prefix, method] of [['', value], ['get ', get], ['set ', set]]) {
      if (typeof method === 'function' && key !== 'constructor') {
        targets.push({ name: prefix + name, holder, method });
      }
    }
    inner.push([name, value]);
  }
  for (const [name, value] of inner) visit(name, value, seen);
}

function findTargets(part) {
  findHeirs();
  const roots = {};
  const language = builtin('vm').runInNewContext('Object.getOwnPropertyNames(globalThis)');
  for (const name of [...language, ...OTHER_GLOBALS]) roots[name] = globalThis[name];
  for (const name of MODULES) roots[name] = builtin(name);
  const { serialize, deserialize } = builtin('v8');
  Object.assign(roots, { globalThis: null, console: null, serialize, deserialize });
  const seen = new Set([globalThis]);
  visit('', roots, seen);
  visit('TypedArray', Object.getPrototypeOf(Int8Array), seen);
  for (const [prototype, [{ entry }]] of heirs) visit(`(above ${entry[0]})`, prototype, seen);
  targets.push(...targets.splice(0).filter(({ name }) => name.includes(part)));
  return targets.length;
}

/** An instance of the class, or of the prototype's class; any value if there is none. */
function kinOf(holder) {
  const fitting = heirs.get(holder) ?? heirs.get(holder.prototype);
  if (fitting === undefined) return any();
  const { entry, start } = pick(fitting);
  if (!(entry[0] in PRIMITIVES)) state = start;
  return make(entry);
}

function receiverFor(holder) {
  if (random(8) === 0) return any();
  if (heirs.has(holder)) return kinOf(holder);
  // A static method may use its receiver as a class, and must not change the real one.
  const isClass = typeof holder === 'function';
  return { value: isClass ? Object.setPrototypeOf(holder.bind(), holder) : {}, text: 'its own' };
}

/** A recipe is the random state from which the receiver is made, and then each argument. */
let recipe;
let successes = [];
let call;

function chooseRecipe({ method }) {
  const fresh = () => 1 + random(2 ** 31 - 1);
  if (successes.length === 0 || random(4) === 0) {
    return Array.from({ length: 1 + Math.min(method.length + random(3), 7) }, fresh);
  }
  const changed = [...pick(successes)];
  do {
    changed[random(Math.min(changed.length + 1, 8))] = fresh();
  } while (random(2) === 0);
  return changed;
}

/** Chooses the next call, and describes it. */
function prepare(index, round, seed) {
  const { name, holder, method } = targets[index];
  startRound(name, round, seed);
  if (round === 0) successes = successes.slice(-2);
  recipe = chooseRecipe(targets[index]);
  const isNew = /\.[A-Z]\w*$/.test(name) && random(8) > 0;
  const disguised = random(2 * recipe.length);
  const [self, ...values] = recipe.map((start, i) => {
    state = start;
    if (i === 0) return receiverFor(holder);
    const made = random(8) === 0 ? kinOf(holder) : any();
    return i === disguised ? disguise(made) : made;
  });
  const args = values.map(({ value }) => value);
  call = () => (isNew ? Reflect.construct(method, args) : Reflect.apply(method, self.value, args));
  const receiver = isNew ? 'new' : `on ${self.text}`;
  return `${name}(${values.map(({ text }) => text).join(', ')}) ${receiver}, round ${round}`;
}

/** Whether it gave a value. Any error of JavaScript's is a proper answer too. */
function perform() {
  try {
    const result = call();
    successes.push(recipe);
    // Much of the work of an iterator comes later.
    if (result instanceof Iterator) for (let i = 0; i < 3; i++) result.next();
    return true;
  } catch {
    return false;
  }
}
