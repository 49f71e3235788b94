// Carries a worker's uncaught exception to its parent. A plain clone would lose an error's code and
// its other properties, and would fail on the first function among them.
'use strict';

const { clone } = require('binding/clone');
const { isNativeError } = require('util/types');

const CLASSES = {
  __proto__: null,
  AggregateError, Error, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError,
};

const isError = (value) => isNativeError(value) || value instanceof Error;

/** The error and its prototypes, up to that of one of the language's classes. */
function chainOf(error) {
  const chain = [];
  for (let link = error; link !== null; link = Object.getPrototypeOf(link)) {
    chain.push(link);
    const name = Object.hasOwn(link, 'constructor') && link.constructor?.name;
    if (name in CLASSES) return { chain, className: name };
  }
  return { chain, className: 'Error' };
}

function describeError(error, seen) {
  const { chain, className } = chainOf(error);
  const description = { className, properties: new Map() };
  seen.set(error, description);
  for (const link of chain) {
    for (const key of Object.getOwnPropertyNames(link)) {
      if (description.properties.has(key)) continue;
      try {
        const value = error[key];
        const isConstant = link !== error && Object.hasOwn(link, key) && /^[A-Z_]+$/.test(key);
        if (typeof value === 'function' || isConstant) continue;
        const enumerable = Object.prototype.propertyIsEnumerable.call(error, key);
        description.properties.set(key, { enumerable, held: describeValue(value, seen) });
      } catch {
        // A getter that throws leaves its property out.
      }
    }
  }
  return description;
}

function describeValue(value, seen) {
  if (isError(value)) return seen.get(value) ?? describeError(value, seen);
  if (typeof value === 'symbol') return { symbol: value.description };
  try {
    return { value: clone(value) };
  } catch {
    return { value: require('util').inspect(value) };
  }
}

/** `excerpt` shows the place of a syntax error. */
function describe(thrown, excerpt) {
  const description = describeValue(thrown, new Map());
  const stack = description.properties?.get('stack')?.held;
  if (excerpt !== undefined && stack) stack.value = `${excerpt.trimEnd()}\n\n${stack.value}`;
  return description;
}

function revive(description, made = new Map()) {
  if ('symbol' in description) return Symbol.for(description.symbol);
  if ('value' in description) return description.value;
  if (made.has(description)) return made.get(description);
  const { prototype } = CLASSES[description.className];
  const error = Object.setPrototypeOf(new Error(), prototype);
  made.set(description, error);
  delete error.stack;
  for (const [key, { enumerable, held }] of description.properties) {
    const value = revive(held, made);
    if (!enumerable && key in prototype && value === prototype[key]) continue;
    Object.defineProperty(error, key, { value, enumerable, writable: true, configurable: true });
  }
  return error;
}

module.exports = { describe, revive };
