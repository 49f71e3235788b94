// What the classes of the web platform share: hidden state, checks of `this`, the attributes of
// their members, and how they are inspected.
'use strict';

const { invalidType, typeError } = require('binding/errors');

/** A base class that makes a subclass add its private fields to any object. */
function Borrowed(object) {
  return object;
}

/** Links each instance of the interface `name` to state that programs cannot reach. */
function brand(name) {
  return class Brand extends Borrowed {
    #state;

    static attach(object, state) {
      new Brand(object).#state = state;
      return object;
    }

    /** Undefined for anything but an instance. */
    static find(value) {
      return Object(value) === value && #state in value ? value.#state : undefined;
    }

    /** The state of a method's receiver. */
    static of(self) {
      const state = Brand.find(self);
      if (state !== undefined) return state;
      throw typeError('ERR_INVALID_THIS', `Value of "this" must be of type ${name}`);
    }

    static ofArgument(argumentName, value) {
      const state = Brand.find(value);
      if (state !== undefined) return state;
      throw invalidType(argumentName, `an instance of ${name}`, value);
    }
  };
}

/** Finishes a class. `describe` gives the object whose properties `inspect` shows for one. */
function defineInterface(Class, describe) {
  const { prototype } = Class;
  for (const key of Object.getOwnPropertyNames(prototype)) {
    if (key !== 'constructor') Object.defineProperty(prototype, key, { enumerable: true });
  }
  for (const key of Object.getOwnPropertyNames(Class)) {
    if (typeof Class[key] === 'function') Object.defineProperty(Class, key, { enumerable: true });
  }
  Object.defineProperty(prototype, Symbol.toStringTag, { value: Class.name, configurable: true });
  if (describe === undefined) return;
  Object.defineProperty(prototype, Symbol.for('nodejs.util.inspect.custom'), {
    configurable: true,
    writable: true,
    value(depth, options) {
      const fields = describe(this);
      const { name } = this.constructor;
      if (depth < 0) return `[${name}]`;
      const innerDepth = typeof options?.depth === 'number' ? options.depth - 1 : null;
      return `${name} ${require('util').inspect(fields, { ...options, depth: innerDepth })}`;
    },
  });
}

/** Numbers the names from `first`, as read-only properties of each holder. */
function defineConstants(holders, names, first) {
  names.forEach((name, index) => {
    for (const holder of holders) {
      Object.defineProperty(holder, name, { value: first + index, enumerable: true });
    }
  });
}

function illegalConstructor() {
  return typeError('ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor');
}

function invalidState(message) {
  return typeError('ERR_INVALID_STATE', `Invalid state: ${message}`);
}

/** Throws unless the `count` arguments of a call cover all the names. */
function requireArguments(count, ...names) {
  if (count >= names.length) return;
  const list = names.map(name => `"${name}"`).join(' and ');
  const noun = names.length === 1 ? 'argument' : 'arguments';
  throw typeError('ERR_MISSING_ARGS', `The ${list} ${noun} must be specified`);
}

/** An object of options, for which undefined and null mean none. */
function toDictionary(name, value) {
  if (value === undefined || value === null) return { __proto__: null };
  if (Object(value) !== value) throw invalidType(name, 'of type object', value);
  return value;
}

module.exports = {
  brand, defineConstants, defineInterface, illegalConstructor, invalidState, requireArguments,
  toDictionary,
};
