// Exports that cost nothing until they are read.
'use strict';

/** Gives `target` a property for each function in `makers`, which makes its value at first use. */
function defineLazily(target, makers) {
  for (const [name, make] of Object.entries(makers)) {
    let value;
    let isMade = false;
    const set = function (replacement) {
      const descriptor = { value: replacement, writable: true, enumerable: true, configurable: true };
      Reflect.defineProperty(this, name, descriptor);
    };
    const get = () => {
      if (!isMade) {
        value = make();
        isMade = true;
        set.call(target, value);
      }
      return value;
    };
    Object.defineProperty(target, name, { get, set, enumerable: true, configurable: true });
  }
  return target;
}

module.exports = { defineLazily };
