// Stand-ins for what Badak lacks. Packages import, subclass, wrap and promisify things that they
// never call, so each name exists, and it is the call that throws.
'use strict';

const { unsupported } = require('binding/errors');
const { defineLazy } = require('binding/lazy');

/** A function or class that throws when it is called. `owner` says where the program found it. */
function standIn(owner, name, base) {
  const thrower = function () {
    throw unsupported(owner ? `${owner}.${name}` : name);
  };
  Object.defineProperty(thrower, 'name', { value: name });
  if (base) {
    Object.setPrototypeOf(thrower, base);
    Object.setPrototypeOf(thrower.prototype, base.prototype);
  }
  return thrower;
}

/**
 * Adds stand-ins to `target`. `names` is separated by white space, and `subclasses` maps more names
 * to functions that return their base class, which is not loaded before it is needed.
 */
function declareMissing(target, owner, names, subclasses = {}) {
  for (const name of names.match(/\S+/g) ?? []) target[name] = standIn(owner, name);
  for (const [name, base] of Object.entries(subclasses)) {
    defineLazy(target, name, () => standIn(owner, name, base()));
  }
  return target;
}

module.exports = { declareMissing };
